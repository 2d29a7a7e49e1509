<script setup lang="ts">
import { computed } from "vue";
import type { Finding } from "../api/schema";

const props = defineProps<{ findings: Finding[] }>();

/** One note for each rule. A plain observation is left out beside a real finding. */
const notes = computed(() => {
  const notable = props.findings.filter((finding) => finding.severity !== "info");
  const byRule = Map.groupBy(notable.length ? notable : props.findings, (finding) => finding.rule);
  return [...byRule.values()].flatMap(([first, ...rest]) => (first ? [{ ...first, more: rest.length }] : []));
});
</script>

<template>
  <p v-for="note in notes" :key="note.rule" class="small toned" :class="note.severity">
    ↳ {{ note.message }} <span v-if="note.more" class="muted">And {{ note.more }} like it.</span>
  </p>
</template>

<style scoped>
p {
  grid-column: 2;
  padding: 0 12px 4px 0;
  font-weight: 500;
  user-select: none;
}
</style>
