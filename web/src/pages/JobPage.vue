<script setup lang="ts">
import { computed, watch } from "vue";
import type { SkillDetail } from "../api/schema";
import AdmissionBadge from "../components/AdmissionBadge.vue";
import AgentFlow from "../components/AgentFlow.vue";
import ChainList from "../components/ChainList.vue";
import EmptyState from "../components/EmptyState.vue";
import GapList from "../components/GapList.vue";
import LoadState from "../components/LoadState.vue";
import ModelHeatmap from "../components/ModelHeatmap.vue";
import ReasonList from "../components/ReasonList.vue";
import TriangleCorners from "../components/TriangleCorners.vue";
import { useJob } from "../composables/job";
import { useLoaded } from "../composables/loading";
import { moment } from "../format";
import { skillLink, type Place } from "../links";
import { jobKind, refreshQuietly, SUBMISSIONS } from "../session";

const props = defineProps<{ id: string }>();
const { job, result, agents, error } = useJob(props.id);
watch(result, refreshQuietly);
watch(job, () => (jobKind.value = job.value?.kind));

const skills = computed(() => new Map(result.value?.report?.skills.map((skill) => [skill.source, skill])));
const sources = computed(() => [...new Set([...agents.keys(), ...skills.value.keys()])]);
const failures = computed(() => result.value?.comparison?.errors ?? []);
const answer = computed(() => (result.value?.status === "done" ? result.value.admission : null));
const { data: detail } = useLoaded<SkillDetail>(() =>
  result.value?.sha256 ? [`/runs/${SUBMISSIONS}/skills/${result.value.sha256}`] : null,
);

function admissionOf(source: string) {
  const sha256 = skills.value.get(source)?.sha256;
  if (sha256 === result.value?.sha256) return answer.value;
  const own = detail.value?.members.find((member) => member.sha256 === sha256)?.admission;
  // Nothing of an upload gets in unless all of it does.
  return own === "admit" && answer.value !== "admit" ? undefined : own;
}

function linkTo(source: string, at?: Place) {
  const skill = skills.value.get(source);
  return skill ? skillLink(SUBMISSIONS, skill.sha256, at) : undefined;
}
const reload = () => location.reload();
</script>

<template>
  <LoadState v-if="!job" :error="error" @retry="reload" />
  <div v-else class="page stack">
    <div class="row wrap">
      <h1>{{ job.label }}</h1>
      <template v-if="answer">
        <AdmissionBadge :admission="answer" role="status" />
        <span class="muted small">audit: {{ result?.verdict }}</span>
      </template>
      <span v-else class="badge" :class="job.status" role="status">{{ job.status }}</span>
      <span v-if="result?.status === 'done' && !result.complete" class="badge warn">incomplete</span>
      <RouterLink
        v-if="detail?.report.kind === 'upload'"
        :to="skillLink(SUBMISSIONS, detail.report.sha256)"
        class="button primary"
        >Decide on the whole upload</RouterLink
      >
      <span class="muted push">{{ [job.mode, ...job.models, moment(job.created)].join(" · ") }}</span>
    </div>
    <p v-if="error" class="notice warn" role="alert">{{ error }}</p>
    <div v-if="job.error" class="panel" role="alert">
      <EmptyState title="The job failed, so nothing was admitted">
        <p>{{ job.error }}</p>
        <RouterLink :to="job.kind === 'audit' ? '/submit' : '/compare'" class="button"
          >Start another</RouterLink
        >
      </EmptyState>
    </div>
    <div v-else-if="!job.finished" class="row">
      <progress :value="job.steps_done || undefined" :max="job.steps || 1" aria-label="Progress" />
      <span class="muted">{{
        job.status === "queued"
          ? "Waiting for a worker"
          : job.steps
            ? `${job.steps_done} of ${job.steps}`
            : "Reading"
      }}</span>
    </div>
    <ReasonList
      v-if="answer && result"
      :admission="answer"
      :reasons="result.reasons"
      :run="SUBMISSIONS"
      :own="result.sha256"
    />
    <p
      v-for="(notice, index) in result?.report?.notices"
      :key="index"
      class="notice"
      :class="notice.severity"
    >
      {{ notice.message }}
    </p>
    <p v-for="(failure, index) in failures" :key="index" class="notice failed">
      {{ failure.source }}: {{ failure.message }}
    </p>
    <section v-for="source in sources" :key="source" class="panel">
      <header>
        <h2 class="clip">{{ skills.get(source)?.name ?? source }}</h2>
        <AdmissionBadge v-if="admissionOf(source)" :admission="admissionOf(source) ?? 'hold'" />
        <RouterLink
          v-if="linkTo(source)"
          :to="linkTo(source) ?? ''"
          class="button push"
          :class="{ primary: detail?.report.kind !== 'upload' }"
          >Review</RouterLink
        >
      </header>
      <AgentFlow
        v-if="agents.has(source)"
        class="padded"
        :agents="agents.get(source) ?? new Map()"
        :stopped="!!job.finished"
        :link="(at) => linkTo(source, at)"
      />
      <GapList :gaps="skills.get(source)?.gaps ?? []" :link="(at) => linkTo(source, at)" class="gaps" />
    </section>
    <section v-if="result?.report?.chains.length" class="panel">
      <header><h2>Chains between these skills</h2></header>
      <ChainList :chains="result.report.chains" :link="(end) => linkTo(end.source, end)" />
    </section>
    <TriangleCorners
      v-if="result?.report?.triangle"
      :triangle="result.report.triangle"
      :link="(end) => linkTo(end.source, end)"
    />
    <ModelHeatmap v-if="result?.comparison" :comparison="result.comparison" :run="job.run" />
  </div>
</template>

<style scoped>
.gaps {
  margin: 0 14px 12px;
}
</style>
