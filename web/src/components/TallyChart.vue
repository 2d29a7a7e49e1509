<script setup lang="ts">
import { computed, ref } from "vue";
import type { RouteLocationRaw } from "vue-router";
import type { Tally } from "../api/schema";
import { count, totalOf, VERDICTS } from "../format";

const SHOWN_AT_FIRST = 10;
const props = defineProps<{
  title: string;
  hint?: string;
  tallies: Tally[];
  none: string;
  link?: (tally: Tally) => RouteLocationRaw;
  /** Bars of equal length, to compare shares. */
  shares?: boolean;
}>();

const expanded = ref(false);
const shown = computed(() => (expanded.value ? props.tallies : props.tallies.slice(0, SHOWN_AT_FIRST)));
const largest = computed(() => Math.max(1, ...shown.value.map(totalOf)));
const describe = (tally: Tally) =>
  `${tally.label}: ${VERDICTS.map((v) => `${count(tally[v])} ${v}`).join(", ")}`;
</script>

<template>
  <section class="panel" :aria-label="title">
    <header>
      <h2>{{ title }}</h2>
      <span class="muted small push wide-only">{{ hint }}</span>
    </header>
    <p v-if="!tallies.length" class="padded muted">{{ none }}</p>
    <ul v-else>
      <li v-for="tally in shown" :key="tally.key">
        <component
          :is="link ? 'RouterLink' : 'div'"
          :to="link?.(tally)"
          class="tally"
          :title="describe(tally)"
        >
          <span class="label">{{ tally.label }}</span>
          <span class="track" role="img" :aria-label="describe(tally)">
            <span
              v-for="verdict in VERDICTS.filter((v) => tally[v])"
              :key="verdict"
              :class="verdict"
              :style="{ width: `${(100 * tally[verdict]) / (shares ? totalOf(tally) : largest)}%` }"
            />
          </span>
          <span class="number">{{ count(totalOf(tally)) }}</span>
        </component>
      </li>
      <li v-if="tallies.length > SHOWN_AT_FIRST">
        <button class="link small" @click="expanded = !expanded">
          {{ expanded ? "Show fewer" : `Show all ${count(tallies.length)}` }}
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  padding-bottom: 8px;
}
.tally,
button {
  padding: 4px 14px;
}
.tally {
  display: grid;
  grid-template-columns: minmax(160px, 2fr) minmax(0, 3fr) 44px;
  gap: 10px;
  align-items: center;
  color: inherit;
}
.label {
  overflow-wrap: anywhere;
}
a.tally:hover {
  background: var(--sunken);
  text-decoration: none;
}
.track {
  display: flex;
  gap: 1px;
  height: 11px;
}
.track span {
  min-width: 2px;
  border-radius: 2px;
  background: var(--fill);
}
</style>
