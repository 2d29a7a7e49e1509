<script setup lang="ts">
import { computed } from "vue";
import type { RouteLocationRaw } from "vue-router";
import type { AgentEvent } from "../api/schema";
import { duration, placeText, plural, spaced, tokens } from "../format";
import type { Place } from "../links";

const SHOWN_FINDINGS = 4;
const SEVERITIES = ["critical", "high", "medium", "low", "info"];
const props = defineProps<{
  agents: Map<string, AgentEvent>;
  stopped: boolean;
  link: (at: Place) => RouteLocationRaw | undefined;
}>();

function depthOf(event?: AgentEvent): number {
  return Math.max(0, ...(event?.waits_for ?? []).map((name) => 1 + depthOf(props.agents.get(name))));
}

/** The agents of a stage run side by side. */
const stages = computed(() => [...Map.groupBy(props.agents.values(), depthOf)].sort(([a], [b]) => a - b));

const gravest = (event: AgentEvent) =>
  event.findings
    .toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .slice(0, SHOWN_FINDINGS);

function stateOf(event: AgentEvent): string {
  if (event.stage === "finished" || event.stage === "skipped") return event.stage;
  return props.stopped ? "stopped" : event.stage === "started" ? "running" : "waiting";
}
</script>

<template>
  <div class="flow">
    <template v-for="[depth, events] in stages" :key="depth">
      <span v-if="depth" class="muted then">then</span>
      <section
        v-for="event in events"
        :key="event.agent"
        class="agent stack tight"
        :aria-label="spaced(event.agent)"
      >
        <div class="row">
          <h3>{{ spaced(event.agent) }}</h3>
          <span class="badge push" :class="stateOf(event)">{{ stateOf(event) }}</span>
        </div>
        <p v-if="event.stage === 'finished'" class="muted small">
          {{ plural(event.findings.length, "finding") }} · {{ duration(event.seconds) }} ·
          {{ event.usage ? tokens(event.usage) : "no model" }}
        </p>
        <p v-else-if="event.stage === 'skipped'" class="muted small">An earlier agent vetoed the skill.</p>
        <p v-for="(finding, index) in gravest(event)" :key="index" class="row small finding">
          <span class="badge" :class="finding.severity">{{ finding.severity }}</span>
          <span
            >{{ finding.message }}
            <RouterLink v-if="link(finding)" :to="link(finding) ?? ''" class="mono">{{
              placeText(finding)
            }}</RouterLink>
          </span>
        </p>
        <p v-if="event.findings.length > SHOWN_FINDINGS" class="muted small">
          and {{ event.findings.length - SHOWN_FINDINGS }} more
        </p>
      </section>
    </template>
  </div>
</template>

<style scoped>
.flow {
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
}
.agent {
  flex: 1 1 240px;
  min-width: 0;
  min-height: 66px;
  padding: 10px 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
.finding {
  align-items: baseline;
}
.then {
  align-self: center;
}
.running {
  animation: pulse 0.9s infinite alternate;
}
@keyframes pulse {
  to {
    opacity: 0.5;
  }
}
</style>
