<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchEffect } from "vue";
import { useRoute, useRouter } from "vue-router";
import { token } from "../api/client";
import { useKeys } from "../composables/keys";
import { useStored } from "../composables/stored";
import { plural } from "../format";
import { queueLink, valuesOf } from "../links";
import { jobKind, runs, SUBMISSIONS } from "../session";
import ShortcutHelp from "./ShortcutHelp.vue";

const TYPING_PAUSE_MS = 200;
const [route, router] = [useRoute(), useRouter()];

const visited = ref<string>();
watchEffect(() => route.params.run && (visited.value = String(route.params.run)));
const run = computed(() => visited.value ?? runs.value[0]?.id);

const TABS = [
  { name: "Overview", key: "o", inRun: true },
  { name: "Queue", key: "q", inRun: true },
  { name: "Graph", key: "g", inRun: true },
  { name: "Compare", key: "c", inRun: false },
  { name: "Submit", key: "s", inRun: false },
];
const tabs = computed(() => TABS.filter((tab) => run.value || !tab.inRun));
const here = computed(() => {
  if (route.name === "Job") return jobKind.value === "compare" ? "Compare" : "Submit";
  return route.name === "Skill" ? "Queue" : route.name;
});
const linkOf = (tab: (typeof TABS)[number]) => ({
  name: tab.name,
  params: tab.inRun ? { run: run.value } : {},
});

function switchRun(event: Event): void {
  const name = route.name === "Queue" || route.name === "Graph" ? route.name : "Overview";
  void router.push({ name, params: { run: (event.target as HTMLSelectElement).value } });
}

const box = useTemplateRef("box");
const words = ref("");
let pause = 0;
watch(
  () => valuesOf(route.query, "q")[0] ?? "",
  (asked) => document.activeElement !== box.value && (words.value = asked),
  { immediate: true },
);

function search(): void {
  clearTimeout(pause);
  const q = words.value.trim() || undefined;
  if (route.name === "Queue") void router.replace({ query: { ...route.query, q, offset: undefined } });
  else if (run.value && q) void router.push(queueLink(run.value, { q }));
}

function searchSoon(): void {
  clearTimeout(pause);
  pause = setTimeout(search, TYPING_PAUSE_MS);
}

const theme = useStored("theme");
watchEffect(() => (document.documentElement.dataset.theme = theme.value));

function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (theme.value || system) === "dark" ? "light" : "dark";
  theme.value = next === system ? "" : next;
}

const help = useTemplateRef("help");
useKeys([
  ...TABS.map((tab) => ({
    key: `g ${tab.key}`,
    does: `Go to ${tab.name}`,
    run: () => tabs.value.includes(tab) && router.push(linkOf(tab)),
  })),
  { key: "/", does: "Search", run: () => box.value?.select() },
  { key: "t", does: "Light or dark", run: switchTheme },
  { key: "?", does: "Show these keys", run: () => help.value?.open() },
]);
</script>

<template>
  <header class="bar">
    <RouterLink to="/" class="brand row"
      ><img src="/icon.svg" alt="" width="22" height="22" />SkillProbe</RouterLink
    >
    <select v-if="run" aria-label="Run" class="clip" :value="run" @change="switchRun">
      <option v-for="each in runs" :key="each.id" :value="each.id">
        {{ each.id === SUBMISSIONS ? "" : `#${each.id}` }} {{ each.label }} ·
        {{ plural(each.skills, "skill") }}
      </option>
      <option v-if="!runs.some((each) => each.id === run)" :value="run">#{{ run }}</option>
    </select>
    <nav aria-label="Pages">
      <RouterLink
        v-for="tab in tabs"
        :key="tab.name"
        :to="linkOf(tab)"
        :class="{ here: here === tab.name }"
        >{{ tab.name }}</RouterLink
      >
    </nav>
    <input
      v-if="run"
      ref="box"
      v-model="words"
      type="search"
      maxlength="2000"
      aria-label="Search skills"
      placeholder="Search by purpose, name, host, rule or hash"
      @input="searchSoon"
      @keydown.enter="(search(), box?.blur())"
    />
    <div class="row tools" :class="{ push: !run }">
      <button class="button" aria-label="Light or dark" title="Light or dark (t)" @click="switchTheme">
        ◐
      </button>
      <button
        class="button wide-only"
        aria-label="Keyboard shortcuts"
        title="Keyboard shortcuts (?)"
        @click="help?.open()"
      >
        ?
      </button>
      <button v-if="token" class="button" @click="token = ''">Sign out</button>
    </div>
    <ShortcutHelp ref="help" />
  </header>
</template>

<style scoped>
.bar {
  position: sticky;
  top: 0;
  z-index: 5;
  display: flex;
  gap: 0 14px;
  align-items: center;
  min-height: var(--bar-height);
  padding: 0 20px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}
.brand {
  flex: none;
  color: inherit;
  font-weight: 650;
}
select {
  flex: 0 1 auto;
  max-width: 260px;
}
nav {
  display: flex;
  align-self: stretch;
}
nav a {
  display: flex;
  align-items: center;
  padding: 10px 11px;
  color: var(--muted);
}
nav a:hover,
.brand:hover {
  color: var(--text);
  text-decoration: none;
}
nav a.here {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
input {
  flex: 0 3 340px;
  margin-left: auto;
}
.tools {
  flex: none;
}
@media (width < 1100px) {
  .bar {
    column-gap: 8px;
  }
  nav a {
    padding-inline: 7px;
  }
}
@media (width < 800px) {
  .bar {
    position: static;
    flex-wrap: wrap;
    gap: 6px 10px;
    padding: 8px 12px 0;
  }
  select {
    flex: 1 1 0;
    max-width: none;
  }
  input {
    flex-basis: 100%;
    order: 1;
  }
  nav {
    flex-basis: 100%;
    order: 2;
  }
}
</style>
