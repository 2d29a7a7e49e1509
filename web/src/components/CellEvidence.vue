<script setup lang="ts">
import type { RouteLocationRaw } from "vue-router";
import type { Cell } from "../api/schema";
import { spaced, usageNotes } from "../format";
import type { Place } from "../links";
import FindingCard from "./FindingCard.vue";

defineProps<{ cell: Cell; link: (at: Place) => RouteLocationRaw | undefined }>();
</script>

<template>
  <div class="divided">
    <p v-if="cell.failure" class="padded failed toned">{{ cell.failure }}</p>
    <div v-if="cell.usage?.dropped_quotes" class="padded stack tight">
      <p class="warn toned">
        The model quoted text that is not in the file that it named. What it based on that was dropped, and is
        not counted here.
      </p>
      <q v-for="text in cell.dropped" :key="text" class="mono small">{{ text }}</q>
    </div>
    <FindingCard
      v-for="(finding, index) in cell.findings"
      :key="index"
      class="padded"
      :finding="finding"
      :link="link"
    />
    <p v-if="!cell.failure && !cell.findings.length" class="padded muted">
      It added nothing to the rules' findings.
    </p>
    <div v-if="Object.keys(cell.remarks).length" class="padded stack tight">
      <h3>Its own account <span class="muted small">(no quote backs it)</span></h3>
      <p v-for="(remark, auditor) in cell.remarks" :key="auditor">
        <span class="muted">{{ spaced(auditor) }}:</span> {{ remark }}
      </p>
    </div>
    <p v-if="cell.usage" class="padded muted small">{{ usageNotes(cell.usage).join(" · ") }}</p>
  </div>
</template>

<style scoped>
q {
  overflow-wrap: anywhere;
}
</style>
