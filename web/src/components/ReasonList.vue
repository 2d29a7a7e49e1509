<script setup lang="ts">
import { computed, ref } from "vue";
import type { Admission, Reason } from "../api/schema";
import { ADMITTED, count, spaced } from "../format";
import { skillLink } from "../links";

const SHOWN_AT_FIRST = 5;
/** `own` is the hash of what the page shows: a reason about anything else links to it. */
const props = defineProps<{ admission: Admission; reasons: Reason[]; run: string; own?: string | null }>();
const expanded = ref(false);
const shown = computed(() => (expanded.value ? props.reasons : props.reasons.slice(0, SHOWN_AT_FIRST)));
</script>

<template>
  <section v-if="reasons.length" class="notice stack tight" :class="admission" aria-label="Reasons">
    <h2>{{ spaced(ADMITTED[admission]) }}</h2>
    <p v-for="(reason, index) in shown" :key="index">
      {{ reason.message }}
      <RouterLink
        v-if="reason.sha256 && (reason.run || reason.sha256 !== own)"
        :to="skillLink(reason.run ?? run, reason.sha256)"
        >Open</RouterLink
      >
    </p>
    <button v-if="shown.length < reasons.length" class="link small" @click="expanded = true">
      Show all {{ count(reasons.length) }}
    </button>
  </section>
</template>
