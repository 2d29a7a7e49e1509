<script setup lang="ts">
import type { RouteLocationRaw } from "vue-router";
import type { Finding } from "../api/schema";
import { placeText } from "../format";
import type { Place } from "../links";
import QuotedLine from "./QuotedLine.vue";

defineProps<{
  finding: Finding;
  link?: (at: Place) => RouteLocationRaw | undefined;
  brief?: boolean;
  replace?: boolean;
}>();
</script>

<template>
  <article class="stack tight">
    <div class="row">
      <span v-if="finding.waived" class="badge">waived {{ finding.severity }}</span>
      <span v-else class="badge" :class="finding.severity">{{ finding.severity }}</span>
      <span class="mono muted clip" :title="finding.rule">{{ finding.rule }}</span>
      <RouterLink
        v-if="brief && link"
        :to="link(finding) ?? ''"
        :replace="replace"
        class="mono clip push place"
      >
        {{ placeText(finding).split("/").at(-1) }}
      </RouterLink>
    </div>
    <p>{{ finding.message }}</p>
    <template v-if="!brief">
      <QuotedLine
        v-for="(evidence, index) in [finding, ...finding.related]"
        :key="index"
        :evidence="evidence"
        :to="link?.(evidence)"
        :replace="replace"
      />
      <p class="small muted"><b>Fix</b> {{ finding.fix }}</p>
      <p v-if="finding.waived" class="small notice">Waived: {{ finding.waived }}</p>
      <p v-if="finding.model" class="small muted">Found by {{ finding.model }}.</p>
      <p v-if="finding.dissent" class="small notice">
        {{ finding.dissent.model }} dissents: {{ finding.dissent.reason }}
      </p>
    </template>
  </article>
</template>

<style scoped>
.place {
  flex: none;
  max-width: 42%;
}
</style>
