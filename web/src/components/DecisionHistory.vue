<script setup lang="ts">
import { download } from "../api/client";
import type { Ruling } from "../api/schema";
import { useAction } from "../composables/loading";
import { DECIDED, moment } from "../format";

const props = defineProps<{
  run: string;
  sha256: string;
  decisions: Ruling[];
  problems: string[];
  exportable: boolean;
}>();
const { error, start } = useAction(() => download(`/runs/${props.run}/skills/${props.sha256}/contract`));
</script>

<template>
  <section class="panel" aria-label="Decision">
    <header>
      <h2>Decision</h2>
      <button v-if="exportable" class="link push" @click="start">Export as a vetting contract</button>
    </header>
    <p v-if="error" class="notice failed" role="alert">{{ error }}</p>
    <ol class="divided">
      <li
        v-for="(decision, index) in decisions"
        :key="index"
        class="padded stack tight"
        :class="{ muted: index }"
      >
        <div class="row wrap small">
          <span class="badge" :class="index ? '' : decision.decision">{{ DECIDED[decision.decision] }}</span>
          <span class="muted">
            {{ decision.reviewer }} · {{ moment(decision.decided)
            }}{{ decision.read_in_full ? " · read in full" : "" }}{{ index ? " · replaced" : "" }}
          </span>
        </div>
        <p class="note">{{ decision.note }}</p>
        <p
          v-for="problem in index || decision.decision === 'reject' ? [] : problems"
          :key="problem"
          class="notice warn small"
        >
          <code>vet check</code> would not pass it: {{ problem }}
        </p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.note {
  white-space: pre-wrap;
}
</style>
