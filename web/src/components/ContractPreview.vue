<script setup lang="ts">
import { ref, watchEffect } from "vue";
import { post } from "../api/client";
import type { DraftDecision } from "../api/schema";

const TYPING_PAUSE_MS = 400;
const props = defineProps<{ run: string; sha256: string; draft: DraftDecision }>();
const problems = ref<string[]>([]);

watchEffect((onCleanup) => {
  const [path, draft] = [`/runs/${props.run}/skills/${props.sha256}/contract/problems`, props.draft];
  if (!draft.note.trim() || !draft.reviewer.trim()) return;
  let current = true;
  const pause = setTimeout(async () => {
    // It is only advice, and recording the decision reports a server that fails.
    const found = await post<string[]>(path, draft).catch(() => []);
    if (current) problems.value = found;
  }, TYPING_PAUSE_MS);
  onCleanup(() => {
    current = false;
    clearTimeout(pause);
  });
});
</script>

<template>
  <p v-for="problem in problems" :key="problem" class="muted small">
    As a contract, <code>vet check</code> would not pass it: {{ problem }}
  </p>
</template>
