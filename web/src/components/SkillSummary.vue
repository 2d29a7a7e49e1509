<script setup lang="ts">
import { ref } from "vue";
import type { SkillDetail } from "../api/schema";
import { count, plural, spaced, TIERS, totalOf, usageNotes } from "../format";
import { queueLink } from "../links";

defineProps<{ run: string; detail: SkillDetail }>();
const whole = ref(false);
</script>

<template>
  <section class="panel padded stack" aria-label="Summary">
    <button
      v-if="detail.report.description"
      class="description"
      :aria-expanded="whole"
      @click="whole = !whole"
    >
      <span>{{ detail.report.description }}</span>
    </button>
    <ul class="scorecard small" aria-label="Scorecard">
      <li v-for="(score, part) in detail.report.scorecard" :key="part" class="notice" :class="score">
        <b>{{ spaced(score) }}</b>{{ spaced(part) }}
      </li>
    </ul>
    <dl class="terms small">
      <template v-if="detail.report.kind === 'plugin'">
        <dt>Plugin</dt>
        <dd>All that it ships outside its skills, which are listed separately</dd>
      </template>
      <template v-else-if="detail.report.plugin">
        <dt>Plugin</dt>
        <dd>{{ detail.report.plugin }}</dd>
      </template>
      <dt>Tier</dt>
      <dd>{{ detail.report.tier }}, {{ TIERS[detail.report.tier] }}</dd>
      <dt>Alignment</dt>
      <dd>
        <RouterLink :to="{ query: { tab: 'matrix' } }" replace>{{
          detail.report.alignment.class
        }}</RouterLink>
      </dd>
      <template v-if="detail.report.tags.some((tag) => !tag.guarded)">
        <dt>Chains</dt>
        <dd>
          <RouterLink :to="{ path: `/runs/${run}/graph`, query: { pick: detail.report.sha256 } }">{{
            [
              ...new Set(detail.report.tags.filter((tag) => !tag.guarded).map((tag) => spaced(tag.name))),
            ].join(", ")
          }}</RouterLink>
        </dd>
      </template>
      <template v-if="detail.campaign">
        <dt>Campaign</dt>
        <dd>
          <RouterLink :to="queueLink(run, { campaign: detail.campaign.key })">{{
            detail.campaign.label
          }}</RouterLink>, {{ plural(totalOf(detail.campaign), "skill") }}
        </dd>
      </template>
      <template v-if="detail.report.downloads !== null">
        <dt>Downloads</dt>
        <dd>{{ count(detail.report.downloads) }}</dd>
      </template>
      <template v-if="detail.report.judged">
        <dt>Model</dt>
        <dd>
          {{ detail.report.judged.model }}: {{ detail.report.judged.verdict ?? "no result" }},
          {{ usageNotes(detail.report.judged.usage).join(", ") }}
        </dd>
      </template>
      <template v-else>
        <dt>Model</dt>
        <dd>
          Code and commands were analysed. The meaning of the instructions was not: submit it with a model to
          add that.
        </dd>
      </template>
      <dt>Source</dt>
      <dd class="clip" :title="detail.sources.join('\n')">
        {{ detail.sources.length > 1 ? `${detail.sources.length} copies: ` : ""
        }}{{ detail.sources.join(", ") }}
      </dd>
      <dt>SHA-256</dt>
      <dd class="mono clip hash">{{ detail.report.sha256 }}</dd>
    </dl>
  </section>
</template>

<style scoped>
.description {
  user-select: text;
}
.description[aria-expanded="false"] span {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
.scorecard {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 6px;
}
.scorecard li {
  display: grid;
  align-content: start;
  padding: 6px 8px;
  font-size: 11px;
}
.scorecard b {
  font-size: 13px;
}
.hash {
  user-select: all;
}
</style>
