<script setup lang="ts">
import EmptyState from "../components/EmptyState.vue";
</script>

<template>
  <EmptyState title="There is no such page"><RouterLink to="/">Go to the latest run</RouterLink></EmptyState>
</template>
