<script setup lang="ts">
import EmptyState from "./EmptyState.vue";

defineProps<{ error: string }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <EmptyState v-if="error" title="This could not be loaded" role="alert">
    <p>{{ error }}</p>
    <div class="row">
      <button class="button" @click="$emit('retry')">Try again</button>
      <RouterLink to="/" class="button">Go to the latest run</RouterLink>
    </div>
  </EmptyState>
  <p v-else class="waiting muted">Loading…</p>
</template>

<style scoped>
/* Most answers come before this shows, so it does not flash. */
.waiting {
  padding: 48px;
  text-align: center;
  animation: appear 0.2s 0.4s backwards;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
