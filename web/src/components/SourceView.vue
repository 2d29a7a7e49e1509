<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from "vue";
import type { Finding, SourceFile, SourcePage } from "../api/schema";
import { useKeys } from "../composables/keys";
import { useLoaded } from "../composables/loading";
import { count, plural } from "../format";
import type { Place } from "../links";
import EmptyState from "./EmptyState.vue";
import LineNotes from "./LineNotes.vue";
import LineText from "./LineText.vue";
import LoadState from "./LoadState.vue";

const PAGE_LINES = 1000;
const props = defineProps<{ sha256: string; findings: Finding[]; at?: Place }>();
const emit = defineEmits<{ go: [at: Place] }>();

const {
  data: files,
  error: filesError,
  reload: reloadFiles,
} = useLoaded<SourceFile[]>(() => [`/contents/${props.sha256}/files`]);
const file = computed(() => files.value?.find((each) => each.path === props.at?.file) ?? files.value?.[0]);
const line = computed(() => (file.value?.path === props.at?.file ? props.at?.line : null));

const start = ref(1);
const {
  data: page,
  error,
  reload,
} = useLoaded<SourcePage>(() =>
  file.value?.readable
    ? [`/contents/${props.sha256}/lines`, { path: file.value.path, start: start.value }]
    : null,
);
const last = computed(() => page.value?.lines.at(-1)?.number ?? 0);
const startFor = (number: number) => number - ((number - 1) % PAGE_LINES);
watch([file, line], () => (start.value = startFor(line.value ?? 1)), { immediate: true });
// A page of very long lines ends early, and may stop short of the evidence.
watch(page, (shown) => {
  const wanted = line.value ?? 0;
  if (shown && start.value === startFor(wanted) && last.value < wanted && wanted <= shown.total_lines)
    start.value = wanted;
});

const findingsIn = (path: string) =>
  props.findings.filter((finding) => finding.file === path && !finding.waived);
const notes = computed(() => Map.groupBy(findingsIn(page.value?.path ?? ""), (finding) => finding.line));
const related = computed(
  () =>
    new Set(
      props.findings
        .flatMap((f) => f.related)
        .filter((e) => e.file === page.value?.path)
        .map((e) => e.line),
    ),
);

const scroller = useTemplateRef("scroller");
watch(
  [page, line],
  () => {
    const target = scroller.value?.querySelector<HTMLElement>("[aria-current=true]");
    scroller.value?.scrollTo({ top: target ? target.offsetTop - scroller.value.clientHeight / 3 : 0 });
  },
  { flush: "post" },
);

function step(by: number): void {
  const next = file.value && files.value?.[files.value.indexOf(file.value) + by];
  if (next) emit("go", { file: next.path, line: null });
}
useKeys([
  { key: "]", does: "Next file", run: () => step(1) },
  { key: "[", does: "Previous file", run: () => step(-1) },
]);
</script>

<template>
  <LoadState v-if="!files || !file" :error="filesError" @retry="reloadFiles" />
  <template v-else>
    <div class="row tools">
      <select
        class="mono clip"
        aria-label="File"
        :value="file.path"
        @change="emit('go', { file: ($event.target as HTMLSelectElement).value, line: null })"
      >
        <option v-for="each in files" :key="each.path" :value="each.path">
          {{ each.path
          }}{{ findingsIn(each.path).length ? ` · ${plural(findingsIn(each.path).length, "finding")}` : "" }}
        </option>
      </select>
      <span class="muted small number push"
        >File {{ files.indexOf(file) + 1 }} of {{ count(files.length) }}</span
      >
    </div>
    <EmptyState v-if="!file.readable" title="This file can't be shown as text">{{
      plural(file.size, "byte")
    }}</EmptyState>
    <LoadState v-else-if="!page" :error="error" @retry="reload" />
    <div v-else ref="scroller" class="scroller" tabindex="0" role="region" aria-label="Source">
      <button v-if="start > 1" class="link padded" @click="start = Math.max(1, start - PAGE_LINES)">
        Earlier lines
      </button>
      <div
        v-for="each in page.lines"
        :key="each.number"
        class="line"
        :class="[
          notes.get(each.number)?.[0]?.severity,
          { marked: notes.has(each.number) || related.has(each.number) },
        ]"
        :aria-current="each.number === line"
      >
        <span class="mono muted number">{{ each.number }}</span>
        <LineText :line="each" />
        <LineNotes v-if="notes.has(each.number)" :findings="notes.get(each.number) ?? []" />
      </div>
      <button v-if="last < page.total_lines" class="link padded" @click="start = last + 1">
        {{ plural(page.total_lines - last, "more line") }}
      </button>
    </div>
  </template>
</template>

<style scoped>
.tools {
  padding: 8px 14px;
  border-bottom: 1px solid var(--line);
}
.scroller {
  position: relative;
  padding: 6px 0;
  overflow: auto;
}
.line {
  display: grid;
  grid-template-columns: 52px minmax(0, 1fr);
}
.line > .number {
  padding-right: 12px;
  line-height: 19px;
  user-select: none;
}
.marked,
[aria-current="true"] {
  background: var(--wash);
}
[aria-current="true"] {
  box-shadow: inset 3px 0 var(--tone);
}
</style>
