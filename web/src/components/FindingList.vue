<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from "vue";
import { useRouter, type RouteLocationRaw } from "vue-router";
import type { Finding } from "../api/schema";
import { useKeys } from "../composables/keys";
import { plural } from "../format";
import type { Place } from "../links";
import FindingCard from "./FindingCard.vue";

const props = defineProps<{ findings: Finding[]; at?: Place; link: (at: Place) => RouteLocationRaw }>();
const router = useRouter();

const onLine = props.findings.findIndex((f) => f.file === props.at?.file && f.line === props.at.line);
const exact = props.findings.findIndex((finding) => finding === props.at);
const current = ref(Math.max(0, exact, onLine));

// Findings come gravest first, so the `info` ones are the tail.
const notable = props.findings.filter((finding) => finding.severity !== "info").length;
const unfolded = ref(!notable);
const listed = computed(() =>
  unfolded.value || current.value >= notable ? props.findings : props.findings.slice(0, notable),
);
const list = useTemplateRef("list");
watch(current, () => list.value?.children[current.value]?.scrollIntoView({ block: "nearest" }), {
  flush: "post",
});

function select(index: number): void {
  const finding = props.findings[index];
  if (!finding) return;
  current.value = index;
  void router.replace(props.link(finding));
}

function onClick(index: number, event: MouseEvent): void {
  if ((event.target as Element).closest("a")) current.value = index;
  else select(index);
}

const position = computed(() => `${current.value + 1} of ${props.findings.length}`);
useKeys([
  { key: "n", does: "Next finding", run: () => select(current.value + 1) },
  { key: "p", does: "Previous finding", run: () => select(current.value - 1) },
]);
</script>

<template>
  <section class="panel" aria-label="Findings">
    <header>
      <h2>Findings</h2>
      <template v-if="findings.length > 1">
        <span class="muted small push">{{ position }}</span>
        <span class="wide-only"><kbd>p</kbd> <kbd>n</kbd></span>
      </template>
    </header>
    <p v-if="!findings.length" class="padded muted">No rule matched. That is not a proof of safety.</p>
    <ol ref="list" class="divided">
      <li
        v-for="(finding, index) in listed"
        :key="index"
        :aria-current="index === current"
        @click="onClick(index, $event)"
      >
        <FindingCard :finding="finding" :link="link" :brief="index !== current" replace />
      </li>
    </ol>
    <button v-if="listed.length < findings.length" class="link small padded" @click="unfolded = true">
      Show {{ plural(findings.length - listed.length, "finding") }} for information
    </button>
  </section>
</template>

<style scoped>
button {
  width: 100%;
  border-top: 1px solid var(--line);
}
li {
  padding: 9px 14px;
}
li[aria-current="false"]:hover {
  background: var(--page);
  cursor: pointer;
}
li[aria-current="true"] {
  box-shadow: inset 3px 0 var(--accent);
}
</style>
