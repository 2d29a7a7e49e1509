<script setup lang="ts">
import { watch } from "vue";
import { useRouter } from "vue-router";
import EmptyState from "../components/EmptyState.vue";
import { runs } from "../session";

const router = useRouter();
watch(runs, ([latest]) => latest && router.replace(`/runs/${latest.id}`), { immediate: true });
</script>

<template>
  <EmptyState v-if="!runs.length" title="Nothing to review yet">
    <p>Run <code>skillprobe scan FOLDER</code> on this store, or start with one skill.</p>
    <RouterLink to="/submit" class="button primary">Submit a skill</RouterLink>
  </EmptyState>
</template>
