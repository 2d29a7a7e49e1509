<script setup lang="ts">
import { computed, ref } from "vue";
import type { Changes, Version } from "../api/schema";
import { useLoaded } from "../composables/loading";
import { moment } from "../format";
import EmptyState from "./EmptyState.vue";
import LineText from "./LineText.vue";
import LoadState from "./LoadState.vue";
import QuotedLine from "./QuotedLine.vue";

const SIGNS = { added: "+", removed: "−", same: "" };
const props = defineProps<{ run: string; sha256: string; versions: Version[] }>();

const chosen = ref(0);
const other = computed(() => props.versions[chosen.value]);
const { data, error, reload } = useLoaded<Changes>(() =>
  other.value
    ? [
        `/runs/${props.run}/skills/${props.sha256}/changes`,
        { since: other.value.sha256, since_run: other.value.run },
      ]
    : null,
);
</script>

<template>
  <EmptyState v-if="!other" title="No other version"
    >The store has seen no other content under this name.</EmptyState
  >
  <div v-else class="padded stack">
    <label class="row">
      <span class="number">Against</span>
      <select v-model="chosen" class="clip">
        <option v-for="(each, index) in versions" :key="each.sha256" :value="index">
          {{ each.version || each.sha256.slice(0, 8) }} · {{ each.source }} · {{ moment(each.seen) }}
        </option>
      </select>
    </label>
    <LoadState v-if="!data" :error="error" @retry="reload" />
    <template v-else>
      <p class="notice" :class="{ warn: data.behaviour.widened }">
        <b>{{ data.behaviour.widened ? "Behaviour widened." : "Behaviour did not widen." }}</b>
        Review due: {{ data.behaviour.review_reason }}
      </p>
      <div v-for="(change, index) in data.behaviour.changes" :key="index">
        <p>
          <span class="badge" :class="{ warn: change.widens }">{{ change.direction }}</span>
          {{ change.message }}
        </p>
        <QuotedLine v-if="change.evidence" :evidence="change.evidence" />
      </div>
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
