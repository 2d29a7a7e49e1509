<script setup lang="ts">
import { computed } from "vue";
import { useRoute, useRouter, type LocationQueryRaw } from "vue-router";
import type { RunOverview } from "../api/schema";
import { ADMITTED, count, DECIDED, spaced, TIERS, toggled, totalOf, VERDICTS } from "../format";
import { valuesOf } from "../links";

const props = defineProps<{ overview?: RunOverview }>();
const [route, router] = [useRoute(), useRouter()];

const chosen = (name: string) => valuesOf(route.query, name);
const set = (query: LocationQueryRaw) =>
  router.replace({ query: { ...route.query, offset: undefined, ...query } });
const toggle = (name: string, value: string) => set({ [name]: toggled(chosen(name), value) });

function choose(name: string, event: Event): void {
  void set({ [name]: (event.target as HTMLSelectElement).value || undefined });
}

const options = (tallies: RunOverview["rules"] = []) =>
  tallies.map((t) => [t.key, `${t.label} (${count(totalOf(t))})`]);
const menus = computed(() => {
  const all = [
    { name: "rule", label: "Rule", options: options(props.overview?.rules) },
    { name: "campaign", label: "Campaign", options: options(props.overview?.campaigns) },
    { name: "alignment", label: "Alignment", options: options(props.overview?.alignment) },
    {
      name: "min_downloads",
      label: "Downloads",
      options: props.overview?.download_ranks.length
        ? [100, 1000, 10_000, 100_000].map((least) => [String(least), `${count(least)}+ downloads`])
        : [],
    },
    {
      name: "admission",
      label: "Status",
      options: Object.entries(ADMITTED).map(([key, word]) => [key, spaced(word)]),
    },
    {
      name: "decision",
      label: "Decision",
      options: [["none", "Undecided"], ...Object.entries(DECIDED).map(([key, word]) => [key, spaced(word)])],
    },
  ];
  return all.filter((menu) => menu.options.length);
});
const filtered = computed(() =>
  Object.keys(route.query).some((name) => name !== "offset" && chosen(name).length),
);
</script>

<template>
  <div class="row wrap filters">
    <button
      class="button"
      :aria-pressed="chosen('waiting').includes('true')"
      @click="toggle('waiting', 'true')"
    >
      Waiting
    </button>
    <div class="joined" role="group" aria-label="Verdict">
      <button
        v-for="verdict in VERDICTS"
        :key="verdict"
        class="button"
        :aria-pressed="chosen('verdict').includes(verdict)"
        @click="toggle('verdict', verdict)"
      >
        <span class="dot" :class="verdict" />{{ spaced(verdict) }}
      </button>
    </div>
    <div class="joined" role="group" aria-label="Tier">
      <button
        v-for="tier in [3, 2, 1, 0]"
        :key="tier"
        class="button"
        :title="`Tier ${tier}: ${TIERS[tier]}`"
        :aria-label="`Tier ${tier}`"
        :aria-pressed="chosen('tier').includes(String(tier))"
        @click="toggle('tier', String(tier))"
      >
        {{ tier === 3 ? "Tier 3" : tier }}
      </button>
    </div>
    <select
      v-for="menu in menus"
      :key="menu.name"
      class="clip"
      :class="{ set: chosen(menu.name).length }"
      :aria-label="menu.label"
      :value="chosen(menu.name)[0] ?? ''"
      @change="choose(menu.name, $event)"
    >
      <option value="">Any {{ menu.label.toLowerCase() }}</option>
      <option v-for="[key, label] in menu.options" :key="key" :value="key">{{ label }}</option>
    </select>
    <RouterLink v-if="filtered" :to="{ query: {} }" replace>Clear</RouterLink>
  </div>
</template>

<style scoped>
.joined {
  display: flex;
}
.joined .button + .button {
  margin-left: -1px;
  border-top-left-radius: 0;
  border-bottom-left-radius: 0;
}
.joined .button:not(:last-child) {
  border-top-right-radius: 0;
  border-bottom-right-radius: 0;
}
.joined [aria-pressed="true"] {
  z-index: 1;
}
select {
  width: 134px;
}
.filters select.set {
  border-color: var(--accent);
  background: var(--accent-wash);
}
</style>
