<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <div class="empty stack">
    <h2>{{ title }}</h2>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  gap: 8px;
  justify-items: center;
  max-width: 520px;
  margin: 0 auto;
  padding: 48px 20px;
  color: var(--muted);
  text-align: center;
  overflow-wrap: anywhere;
}
h2 {
  color: var(--text);
  font-size: 15px;
}
</style>
