<script setup lang="ts">
import { computed, useTemplateRef, watch, watchEffect } from "vue";
import { useRoute, useRouter } from "vue-router";
import type { SkillDetail } from "../api/schema";
import AdmissionBadge from "../components/AdmissionBadge.vue";
import CapabilityMatrix from "../components/CapabilityMatrix.vue";
import DecisionDialog from "../components/DecisionDialog.vue";
import DecisionHistory from "../components/DecisionHistory.vue";
import FindingList from "../components/FindingList.vue";
import FootprintList from "../components/FootprintList.vue";
import GapList from "../components/GapList.vue";
import LoadState from "../components/LoadState.vue";
import ReasonList from "../components/ReasonList.vue";
import RelationList from "../components/RelationList.vue";
import SaferSkills from "../components/SaferSkills.vue";
import SkillLinks from "../components/SkillLinks.vue";
import SkillSummary from "../components/SkillSummary.vue";
import SourceView from "../components/SourceView.vue";
import UploadContents from "../components/UploadContents.vue";
import VersionChanges from "../components/VersionChanges.vue";
import { useKeys } from "../composables/keys";
import { useLoaded } from "../composables/loading";
import { DECIDED, isSerious } from "../format";
import { placeQuery, queueLink, skillLink, valuesOf, type Place } from "../links";
import { lastOpened, trail } from "../session";

const TABS = { source: "Source", matrix: "Declared against implemented", changes: "Changes" };
const props = defineProps<{ run: string; sha256: string }>();
const [route, router] = [useRoute(), useRouter()];

const { data, error, reload } = useLoaded<SkillDetail>(() => [`/runs/${props.run}/skills/${props.sha256}`]);
const isUpload = computed(() => data.value?.report.kind === "upload");
/** Its own findings, gaps, relations and decision each have a panel. */
const otherReasons = computed(() =>
  (data.value?.reasons ?? []).filter(
    ({ kind, sha256 }) =>
      sha256 !== props.sha256 || kind === "other-audit" || (kind === "decision" && data.value?.waiting),
  ),
);
lastOpened.value = props.sha256;
watchEffect(
  () => data.value && route.fullPath && (document.title = `${data.value.report.name} · SkillProbe`),
  { flush: "post" },
);

const tab = computed(() => Object.keys(TABS).find((name) => name === route.query.tab) ?? "source");
const tabLink = (name: string) => ({ query: { ...route.query, tab: name === "source" ? undefined : name } });
const link = (at: Place) => ({ query: placeQuery(at) });
const queue =
  trail.value?.run === props.run && trail.value.hashes.includes(props.sha256) ? trail.value : undefined;

/** The line in the address; or else that of the rule that the queue was filtered by, or of the verdict's cause. */
const at = computed<Place | undefined>(() => {
  const [file] = valuesOf(route.query, "file");
  if (file) return { file, line: Number(route.query.line) || null };
  const findings = data.value?.report.findings.filter((finding) => !finding.waived) ?? [];
  const cause = findings.find((finding) => finding.rule === queue?.query.rule) ?? findings.find(isSerious);
  const gap = data.value?.report.gaps[0];
  const relation = data.value?.report.relations.find((each) => each.needs_review);
  const related = relation?.held_at ?? relation?.alteration?.added[0];
  // An upload's findings are chains, whose lines are in its skills.
  return (
    (isUpload.value ? undefined : cause) ??
    (gap ? { file: gap.file, line: gap.line } : (related ?? findings[0]))
  );
});

// On a narrow screen the source is below the findings, out of sight.
const viewer = useTemplateRef("viewer");
watch(
  () => route.query,
  () => requestAnimationFrame(() => viewer.value?.scrollIntoView({ block: "nearest" })),
);

const position = queue?.hashes.indexOf(props.sha256) ?? 0;
const back = queueLink(props.run, queue?.query);

function step(by: number): boolean {
  const next = queue?.hashes[position + by];
  if (next) void router.replace(skillLink(props.run, next));
  return Boolean(next);
}

useKeys([
  { key: "j", does: "Next skill", run: () => step(1) },
  { key: "k", does: "Previous skill", run: () => step(-1) },
  { key: "u", does: "Back to the queue", run: () => router.push(back) },
  ...Object.entries(TABS).map(([name, does], index) => ({
    key: String(index + 1),
    does,
    run: () => router.replace(tabLink(name)),
  })),
]);
</script>

<template>
  <LoadState v-if="!data" :error="error" @retry="reload" />
  <div v-else class="page layout">
    <div class="row wrap heading">
      <h1>{{ data.report.name }}</h1>
      <span v-if="data.report.version" class="muted">{{ data.report.version }}</span>
      <span v-if="isUpload" class="badge">upload</span>
      <AdmissionBadge :admission="data.admission" />
      <span class="muted small">audit: {{ data.report.verdict }}</span>
      <span v-if="!data.report.complete" class="badge warn">incomplete</span>
      <span v-if="data.decisions[0]" class="toned small" :class="data.decisions[0].decision">
        ✓ {{ DECIDED[data.decisions[0].decision] }} by {{ data.decisions[0].reviewer }}
      </span>
      <nav class="row push" aria-label="Queue">
        <RouterLink :to="back" class="number">{{
          queue ? `${position + 1} of ${queue.hashes.length}` : "Queue"
        }}</RouterLink>
        <template v-if="queue">
          <button
            class="button"
            aria-label="Previous skill"
            title="Previous skill (k)"
            :disabled="!position"
            @click="step(-1)"
          >
            ‹
          </button>
          <button
            class="button"
            aria-label="Next skill"
            title="Next skill (j)"
            :disabled="position + 1 === queue.hashes.length"
            @click="step(1)"
          >
            ›
          </button>
        </template>
      </nav>
      <DecisionDialog :run="run" :skills="[data.report]" @decided="step(1) || reload()" />
    </div>
    <aside class="stack">
      <ReasonList :admission="data.admission" :reasons="otherReasons" :run="run" :own="sha256" />
      <RelationList :relations="data.report.relations" :runs="data.related_runs" :link="link" />
      <FootprintList :lines="data.footprint" />
      <UploadContents v-if="isUpload" :run="run" :members="data.members" />
      <SkillSummary v-else :run="run" :detail="data" />
      <DecisionHistory
        v-if="data.decisions.length"
        :run="run"
        :sha256="sha256"
        :decisions="data.decisions"
        :problems="data.contract_problems"
        :exportable="!isUpload"
      />
      <GapList :gaps="data.report.gaps" :link="link" />
      <FindingList
        v-if="!isUpload || data.report.findings.length"
        :findings="data.report.findings"
        :at="at"
        :link="link"
      />
      <SkillLinks v-if="data.uploads.length" title="Uploads that it came in" :skills="data.uploads" />
      <SaferSkills v-if="data.admission === 'refuse' && !isUpload" :run="run" :sha256="sha256" />
    </aside>
    <section ref="viewer" class="panel viewer">
      <nav class="tabs" aria-label="Views">
        <RouterLink
          v-for="(label, name) in TABS"
          v-show="name !== 'matrix' || !isUpload"
          :key="name"
          :to="tabLink(name)"
          replace
          :aria-current="name === tab"
        >
          {{ label }}
          <span v-if="name === 'changes' && data.versions.length" class="badge">{{
            data.versions.length
          }}</span>
        </RouterLink>
      </nav>
      <SourceView
        v-if="tab === 'source'"
        :sha256="sha256"
        :findings="data.report.findings"
        :at="at"
        @go="router.replace(link($event))"
      />
      <div v-else class="scroller">
        <CapabilityMatrix v-if="tab === 'matrix'" :report="data.report" :link="link" />
        <VersionChanges
          v-else
          :run="run"
          :sha256="sha256"
          :name="data.report.name"
          :versions="data.versions"
          :sources="data.sources"
        />
      </div>
    </section>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(320px, 430px) minmax(0, 1fr);
  gap: 12px;
  max-width: 1800px;
  height: calc(100dvh - var(--bar-height));
  padding-block: 12px;
}
.heading {
  grid-column: 1 / -1;
}
.heading nav {
  margin-right: 10px;
}
aside {
  grid-auto-rows: max-content;
  overflow: auto;
  scrollbar-width: thin;
}
.viewer {
  display: flex;
  flex-direction: column;
}
.tabs {
  display: flex;
  padding: 0 4px;
  border-bottom: 1px solid var(--line);
}
.tabs a {
  padding: 9px 10px;
  color: var(--muted);
  overflow-wrap: normal;
  text-decoration: none;
}
.tabs a[aria-current="true"] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
.scroller {
  overflow: auto;
}
@media (width < 800px) {
  .layout {
    grid-template: none / minmax(0, 1fr);
    height: auto;
  }
  .tabs a {
    padding-inline: 7px;
    white-space: nowrap;
  }
  .viewer {
    height: 90dvh;
  }
}
</style>
