<script setup lang="ts">
import { ref } from "vue";
import type { RouteLocationRaw } from "vue-router";
import type { Alteration, Relation } from "../api/schema";
import { count, placeText, plural, spaced } from "../format";
import { skillLink, type Place } from "../links";
import QuotedLine from "./QuotedLine.vue";

const SHOWN_AT_FIRST = 5;
defineProps<{ relations: Relation[]; runs: Record<string, string>; link: (at: Place) => RouteLocationRaw }>();

const expanded = ref(false);
const shown = <T,>(items: T[]): T[] => (expanded.value ? items : items.slice(0, SHOWN_AT_FIRST));
const hasMore = ({ added, behaviours }: Alteration) =>
  !expanded.value && Math.max(added.length, behaviours.length) > SHOWN_AT_FIRST;
</script>

<template>
  <section v-if="relations.length" class="panel" aria-label="Relations">
    <header><h2>Relations</h2></header>
    <ul class="divided">
      <li v-for="(relation, index) in relations" :key="index" class="padded stack tight">
        <div class="row">
          <span class="badge" :class="{ warn: relation.needs_review }">{{ spaced(relation.kind) }}</span>
          <RouterLink
            v-if="runs[relation.sha256]"
            :to="skillLink(runs[relation.sha256] ?? '', relation.sha256)"
            class="clip"
            :title="relation.source"
          >
            {{ relation.name }}
          </RouterLink>
          <span v-else class="clip muted">{{ relation.source }}</span>
        </div>
        <p class="message">{{ relation.message }}</p>
        <QuotedLine
          v-if="relation.held_at"
          :evidence="relation.held_at"
          :to="link(relation.held_at)"
          replace
        />
        <template v-if="relation.alteration">
          <h3 v-if="relation.alteration.behaviours.length" class="muted small">New behaviour</h3>
          <p v-for="(behaviour, at) in shown(relation.alteration.behaviours)" :key="at" class="row small">
            <span class="badge">{{ behaviour.capability }}</span>
            <code class="clip" :title="behaviour.excerpt">{{ behaviour.target || behaviour.excerpt }}</code>
            <RouterLink :to="link(behaviour)" replace class="mono clip push">{{
              placeText(behaviour)
            }}</RouterLink>
          </p>
          <h3 v-if="relation.alteration.added.length" class="muted small">
            {{ plural(relation.alteration.lines_added, "added line") }}
          </h3>
          <QuotedLine
            v-for="line in shown(relation.alteration.added)"
            :key="placeText(line)"
            :evidence="line"
            :to="link(line)"
            replace
          />
          <button v-if="hasMore(relation.alteration)" class="link small" @click="expanded = true">
            Show more
          </button>
          <p
            v-else-if="relation.alteration.lines_added > relation.alteration.added.length"
            class="muted small"
          >
            and {{ count(relation.alteration.lines_added - relation.alteration.added.length) }} more
          </p>
        </template>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.message {
  overflow-wrap: anywhere;
}
</style>
