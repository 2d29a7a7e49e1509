<script setup lang="ts">
import { computed, ref } from "vue";
import type { Version, VersionDiff } from "../api/schema";
import { useLoaded } from "../composables/loading";
import { moment, plural } from "../format";
import EmptyState from "./EmptyState.vue";
import LineText from "./LineText.vue";
import LoadState from "./LoadState.vue";
import QuotedLine from "./QuotedLine.vue";

const SIGNS = { added: "+", removed: "−", same: "" };
const props = defineProps<{
  run: string;
  sha256: string;
  name: string;
  versions: Version[];
  sources: string[];
}>();

const chosen = ref(0);
const other = computed(() => props.versions[chosen.value]);
const { data, error, stale, reload } = useLoaded<VersionDiff>(() => {
  if (!other.value) return null;
  const [before, after] = other.value.newer ? [props, other.value] : [other.value, props];
  return [
    `/runs/${after.run}/skills/${after.sha256}/changes`,
    { since: before.sha256, since_run: before.run },
  ];
});

const unfolded = ref(false);
const changes = computed(() => data.value?.behaviour.changes ?? []);
const listed = computed(() =>
  changes.value.filter((change) => change.widens || unfolded.value).toSorted((a, b) => +b.widens - +a.widens),
);
</script>

<template>
  <EmptyState v-if="!other" title="No other version"
    >The store has seen no other content with this name, in this place, or much like it.</EmptyState
  >
  <div v-else class="padded stack">
    <label class="row">
      <span class="number">{{ other.newer ? "From this to the later" : "Since" }}</span>
      <select v-model="chosen" class="clip">
        <option v-for="(each, index) in versions" :key="each.sha256" :value="index">
          {{ each.name === name ? "" : `${each.name} ·` }} {{ each.version || each.sha256.slice(0, 8) }} ·
          {{ each.source }} · {{ moment(each.seen) }}
        </option>
      </select>
    </label>
    <p v-if="other.name !== name || !sources.includes(other.source)" class="muted small">
      {{ other.name === name ? "" : `It is named ${other.name}.` }}
      {{ sources.includes(other.source) ? "" : "It came from elsewhere, so it may be another publisher's." }}
    </p>
    <LoadState v-if="!data || stale" :error="error" @retry="reload" />
    <template v-else>
      <p class="notice" :class="{ warn: data.behaviour.widened }">
        <b>{{ data.behaviour.widened ? "Behaviour widened." : "Behaviour did not widen." }}</b>
        {{ data.behaviour.review_reason }}
      </p>
      <div v-for="(change, index) in listed" :key="index">
        <p>
          <span class="badge" :class="{ warn: change.widens }">{{ change.direction }}</span>
          {{ change.message }}
        </p>
        <QuotedLine v-if="change.evidence" :evidence="change.evidence" />
      </div>
      <button v-if="listed.length < changes.length" class="link small" @click="unfolded = true">
        Show {{ plural(changes.length - listed.length, "change") }} in behaviour that widened nothing
      </button>
      <section v-for="file in data.files" :key="file.path" class="panel" :aria-label="file.path">
        <header>
          <h3 class="mono">{{ file.path }}</h3>
          <span class="badge">{{ file.change }}</span>
        </header>
        <div class="divided">
          <div v-for="(hunk, index) in file.hunks" :key="index">
            <div v-for="(line, at) in hunk" :key="at" class="line" :class="line.change">
              <span class="mono muted number">{{ line.number }}</span>
              <span class="mono">{{ SIGNS[line.change] }}</span>
              <LineText :line="line" />
            </div>
          </div>
          <p v-if="file.note" class="padded muted">{{ file.note }}</p>
        </div>
      </section>
    </template>
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: 40px 10px minmax(0, 1fr);
  gap: 6px;
  line-height: 19px;
}
.added {
  background: var(--good-wash);
}
.removed {
  background: var(--bad-wash);
}
</style>
