<script setup lang="ts">
import type { SourceLine } from "../api/schema";
import { plural } from "../format";

defineProps<{ line: SourceLine }>();
</script>

<template>
  <code>
    <template v-for="(part, index) in line.parts" :key="index">
      <template v-if="typeof part === 'string'">{{ part }}</template>
      <mark v-else :title="`${plural(part.count, 'hidden character')}, from ${part.name}`">{{
        part.reads ? `hidden: ${part.reads}` : part.count > 1 ? `${part.code} +${part.count - 1}` : part.code
      }}</mark>
    </template>
    <mark v-if="line.omitted">{{ plural(line.omitted, "more character") }} not shown</mark>
  </code>
</template>

<style scoped>
code {
  min-width: 0;
  padding-right: 12px;
  line-height: 19px;
  overflow: hidden;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  tab-size: 4;
  /* Right-to-left letters must not reorder the code around them. */
  unicode-bidi: bidi-override;
}
mark {
  margin: 0 1px;
  padding: 1px 4px;
  border-radius: 3px;
  background: var(--hidden-wash);
  color: var(--hidden);
  font-size: 11px;
}
</style>
