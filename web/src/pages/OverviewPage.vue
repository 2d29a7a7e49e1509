<script setup lang="ts">
import type { RunOverview, Tally } from "../api/schema";
import LoadState from "../components/LoadState.vue";
import TallyChart from "../components/TallyChart.vue";
import { useLoaded, useRefresh } from "../composables/loading";
import { ADMITTED, count, moment, percent, plural, spaced, totalOf, VERDICTS } from "../format";
import { queueLink } from "../links";
import { SUBMISSIONS } from "../session";

const props = defineProps<{ run: string }>();
const { data, error, reload } = useLoaded<RunOverview>(() => [`/runs/${props.run}`]);
useRefresh(reload);
const by = (filter: string) => (tally: Tally) => queueLink(props.run, { [filter]: tally.key });
const NONE = "No skills yet.";
</script>

<template>
  <LoadState v-if="!data" :error="error" @retry="reload" />
  <div v-else class="page stack">
    <div class="row wrap">
      <h1>{{ data.run.label }}</h1>
      <span class="muted push">
        {{ plural(data.run.skills, "skill")
        }}<template v-if="totalOf(data.total) < data.run.skills"
          >; figures count the {{ count(totalOf(data.total)) }} that differ</template
        >
        ·
        {{ moment(data.run.finished) }}
      </span>
    </div>
    <div class="tiles">
      <RouterLink :to="queueLink(run, { waiting: 'true' })" class="panel padded todo">
        <span>Waiting for a reviewer</span>
        <b>{{ count(data.waiting) }}</b>
        <span class="small link">{{ data.waiting ? "Start with the gravest →" : "All are decided" }}</span>
      </RouterLink>
      <RouterLink
        v-for="verdict in VERDICTS"
        :key="verdict"
        :to="queueLink(run, { verdict })"
        class="panel padded"
      >
        <span class="row"><span class="dot" :class="verdict" />{{ spaced(verdict) }}</span>
        <span>
          <b>{{ count(data.total[verdict]) }}</b>
          <span
            v-if="run !== SUBMISSIONS && data.copies[verdict] !== data.total[verdict]"
            class="muted small"
          >
            distinct, {{ count(data.copies[verdict]) }} with copies
          </span>
        </span>
        <span class="muted small">
          {{ percent(data.total[verdict] / (totalOf(data.total) || 1)) }} ·
          {{ count(data.total[verdict] - data.undecided[verdict]) }} decided
        </span>
      </RouterLink>
    </div>
    <p class="row wrap">
      <span class="muted">With reviewers' decisions:</span>
      <RouterLink
        v-for="(word, admission) in ADMITTED"
        :key="admission"
        :to="queueLink(run, { admission })"
        class="badge"
        :class="admission"
        >{{ count(data.admissions[admission] ?? 0) }} {{ word }}</RouterLink
      >
    </p>
    <div class="charts">
      <TallyChart
        title="Tiers"
        hint="How far a skill reaches"
        :tallies="data.tiers"
        :link="by('tier')"
        :none="NONE"
      />
      <TallyChart
        title="Alignment"
        hint="Declared against implemented"
        :tallies="data.alignment"
        :link="by('alignment')"
        :none="NONE"
      />
      <TallyChart
        title="Rules"
        hint="Those that decide most verdicts first"
        :tallies="data.rules"
        :link="by('rule')"
        none="No rule matched."
      />
      <TallyChart
        title="Campaigns"
        hint="Skills that share a payload or a suspect host"
        :tallies="data.campaigns"
        :link="by('campaign')"
        none="No skills share a payload or a suspect host."
      />
      <TallyChart
        v-if="data.download_ranks.length"
        title="Verdict by download rank"
        :tallies="data.download_ranks"
        hint="Every copy counts"
        shares
        :none="NONE"
      />
      <section v-if="data.errors.length" class="panel">
        <header>
          <h2>Could not be read</h2>
          <span class="badge warn">{{ count(data.errors.length) }}</span>
        </header>
        <ul class="padded stack tight errors">
          <li v-for="(failure, index) in data.errors" :key="index">
            <code>{{ failure.source }}</code> <span class="muted">{{ failure.message }}</span>
          </li>
        </ul>
      </section>
    </div>
  </div>
</template>

<style scoped>
.tiles,
.charts {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 12px;
}
.charts {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
.tiles a {
  display: grid;
  color: inherit;
}
.tiles a:hover {
  border-color: var(--accent);
  text-decoration: none;
}
.tiles b {
  font-size: 28px;
  font-weight: 600;
}
.todo {
  background: var(--accent-wash);
}
.errors {
  max-height: 280px;
  overflow: auto;
}
@media (width < 800px) {
  .tiles {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .charts {
    grid-template-columns: minmax(0, 1fr);
  }
  .push {
    margin-left: 0;
  }
}
</style>
