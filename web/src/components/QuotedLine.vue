<script setup lang="ts">
import type { RouteLocationRaw } from "vue-router";
import type { Evidence } from "../api/schema";
import { placeText } from "../format";

defineProps<{ evidence: Evidence; to?: RouteLocationRaw; replace?: boolean }>();
</script>

<template>
  <figure>
    <RouterLink v-if="to" :to="to" :replace="replace" class="mono">{{ placeText(evidence) }}</RouterLink>
    <span v-else class="mono muted">{{ placeText(evidence) }}</span>
    <code v-if="evidence.excerpt">{{ evidence.excerpt }}</code>
  </figure>
</template>

<style scoped>
code {
  display: block;
  margin-top: 2px;
  padding: 5px 8px;
  border-radius: 4px;
  background: var(--sunken);
  overflow: hidden;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
