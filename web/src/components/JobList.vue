<script setup lang="ts">
import { onUnmounted } from "vue";
import type { Job, JobSummary } from "../api/schema";
import { useLoaded, useRefresh } from "../composables/loading";
import { moment } from "../format";
import AdmissionBadge from "./AdmissionBadge.vue";
import LoadState from "./LoadState.vue";

const REFRESH_MS = 2000;
const props = defineProps<{ kind: Job["kind"]; title: string }>();
const { data: jobs, error, reload } = useLoaded<JobSummary[]>(() => ["/jobs", { kind: props.kind }]);

const timer = setInterval(() => jobs.value?.some((job) => !job.finished) && reload(), REFRESH_MS);
onUnmounted(() => clearInterval(timer));
useRefresh(reload);
</script>

<template>
  <section class="panel" :aria-label="title">
    <header>
      <h2>{{ title }}</h2>
    </header>
    <LoadState v-if="!jobs" :error="error" @retry="reload" />
    <p v-else-if="!jobs.length" class="padded muted">None yet.</p>
    <ul v-else class="divided">
      <li v-for="job in jobs" :key="job.id" class="row">
        <span class="state" :title="job.reasons[0]?.message">
          <AdmissionBadge v-if="job.admission && job.status === 'done'" :admission="job.admission" />
          <span v-else class="badge" :class="job.status">{{ job.status }}</span>
        </span>
        <RouterLink :to="`/jobs/${job.id}`" class="clip">{{ job.label }}</RouterLink>
        <span class="muted small clip wide-only">{{ [job.mode, ...job.models].join(" · ") }}</span>
        <time class="muted small number push wide-only">{{ moment(job.created) }}</time>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  padding: 6px 14px;
}
.state {
  flex: 0 0 84px;
}
</style>
