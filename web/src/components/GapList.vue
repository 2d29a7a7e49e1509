<script setup lang="ts">
import type { RouteLocationRaw } from "vue-router";
import type { Gap } from "../api/schema";
import type { Place } from "../links";

defineProps<{ gaps: Gap[]; link: (at: Place) => RouteLocationRaw | undefined }>();

const label = (gap: Gap) => (gap.line ? `${gap.file}:${gap.line}` : gap.file);
</script>

<template>
  <section v-if="gaps.length" class="notice warn stack tight" aria-label="Not checked">
    <h2>Not checked, so it can't be approved</h2>
    <p v-for="(gap, index) in gaps" :key="index">
      <RouterLink :to="link({ file: gap.file, line: gap.line }) ?? ''" class="mono">{{
        label(gap)
      }}</RouterLink>:
      {{ gap.reason }}
    </p>
  </section>
</template>
