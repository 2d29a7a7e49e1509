<script setup lang="ts">
import { computed, ref } from "vue";
import { useRoute, useRouter } from "vue-router";
import type { Chain, ChainEnd, Graph, GraphSkill } from "../api/schema";
import ChainList from "../components/ChainList.vue";
import EmptyState from "../components/EmptyState.vue";
import LoadState from "../components/LoadState.vue";
import RiskGraph from "../components/RiskGraph.vue";
import { useLoaded } from "../composables/loading";
import { ADMITTED, count, plural, spaced, toggled } from "../format";
import { partnerTags } from "../graph/partners";
import { skillLink, valuesOf } from "../links";

const LISTED = 60;
const props = defineProps<{ run: string }>();
const [route, router] = [useRoute(), useRouter()];

const { data: graph, error, reload } = useLoaded<Graph>(() => [`/runs/${props.run}/graph`]);
const picked = computed(() => valuesOf(route.query, "pick"));
const pickedSkills = computed(
  () => graph.value?.skills.filter((skill) => picked.value.includes(skill.sha256)) ?? [],
);

const { data: chains, error: chainsError } = useLoaded<Chain[]>(() =>
  picked.value.length > 1 ? [`/runs/${props.run}/chains`, { sha256: picked.value }] : null,
);

const linkTo = (end: ChainEnd) => skillLink(props.run, end.source, end);

const [words, tag] = [ref(""), ref("")];

function pick(sha256: string): void {
  // The filters have found what was wanted, and would hide its partners.
  if (!picked.value.includes(sha256)) [words.value, tag.value] = ["", ""];
  void router.replace({ query: { pick: toggled(picked.value, sha256) } });
}

const matching = computed(() => {
  if (!graph.value) return [];
  const [asked, wanted] = [words.value.trim().toLowerCase(), partnerTags(graph.value, pickedSkills.value)];
  // Once a skill is picked, those that it can form a chain with are offered, unless others are asked for.
  const offered = (skill: GraphSkill) =>
    asked ||
    tag.value ||
    !wanted.size ||
    pickedSkills.value.includes(skill) ||
    skill.tags.some((name) => wanted.has(name));
  return graph.value.skills
    .filter(
      (skill) =>
        skill.name.toLowerCase().includes(asked) &&
        (!tag.value || skill.tags.includes(tag.value)) &&
        offered(skill),
    )
    .toSorted((a, b) => +picked.value.includes(b.sha256) - +picked.value.includes(a.sha256));
});
const shown = computed(() => new Set(matching.value.map((skill) => skill.sha256)));
</script>

<template>
  <LoadState v-if="!graph" :error="error" @retry="reload" />
  <EmptyState v-else-if="!graph.skills.length && picked.length < 2" title="No skill here can feed another">
    A high chain needs one skill with an unguarded source and another with an unguarded sink.
  </EmptyState>
  <div v-else class="page layout">
    <div class="row wrap heading">
      <h1>Risk graph</h1>
      <span class="muted push">
        {{ plural(graph.size.nodes, "distinct skill") }} · {{ plural(graph.size.edges, "pair") }} in which one
        can feed the other · largest component {{ count(graph.size.largest_component) }}
      </span>
    </div>
    <RiskGraph
      :graph="graph"
      :picked="pickedSkills"
      :shown="shown"
      @pick="pick"
      @tag="tag = tag === $event ? '' : $event"
    />
    <aside>
      <section class="panel picker" aria-label="Skills">
        <header>
          <input
            v-model="words"
            type="search"
            aria-label="Find a skill in the graph"
            placeholder="Find by name"
          />
          <select v-model="tag" class="clip" aria-label="Tag">
            <option value="">Any tag</option>
            <option v-for="each in graph.tags" :key="each.name" :value="each.name">
              {{ spaced(each.name) }}
            </option>
          </select>
        </header>
        <ul>
          <li v-for="skill in matching.slice(0, LISTED)" :key="skill.sha256">
            <label class="row">
              <input type="checkbox" :checked="picked.includes(skill.sha256)" @change="pick(skill.sha256)" />
              <span class="dot" :class="skill.admission" :title="ADMITTED[skill.admission]" />
              <span class="clip">{{ skill.name }}</span>
              <span class="muted small number push">{{ plural(skill.partners, "partner") }}</span>
            </label>
          </li>
          <li v-if="matching.length > LISTED" class="muted small padded">
            and {{ count(matching.length - LISTED) }} with fewer partners
          </li>
          <li v-if="!matching.length" class="muted padded">No skill in the graph matches.</li>
        </ul>
      </section>
      <section class="panel chains">
        <header>
          <h2>Chains between the picked skills</h2>
          <RouterLink v-if="picked.length" :to="{ query: {} }" replace class="push">Clear</RouterLink>
        </header>
        <div class="padded row wrap">
          <button
            v-for="skill in pickedSkills"
            :key="skill.sha256"
            class="badge"
            :class="skill.admission"
            :aria-label="`Drop ${skill.name}`"
            @click="pick(skill.sha256)"
          >
            {{ skill.name }} ×
          </button>
          <span v-if="picked.length > pickedSkills.length" class="muted small">
            {{ count(picked.length - pickedSkills.length) }} picked outside the graph
          </span>
          <p v-if="chainsError" class="failed toned" role="alert">{{ chainsError }}</p>
          <p v-else-if="picked.length < 2" class="muted">
            {{
              picked.length
                ? "Pick another: the list now holds its partners."
                : "Pick two or more skills, in the graph or the list."
            }}
          </p>
          <p v-else-if="chains?.length === 0" class="muted">None of them can feed another.</p>
        </div>
        <ChainList v-if="chains" :chains="chains" :link="linkTo" />
      </section>
    </aside>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 420px;
  gap: 12px;
  max-width: none;
  height: calc(100dvh - var(--bar-height));
  padding-block: 12px;
}
.heading {
  grid-column: 1 / -1;
}
aside {
  display: grid;
  grid-template: 250px minmax(0, 1fr) / minmax(0, 1fr);
  gap: 12px;
}
.picker {
  display: flex;
  flex-direction: column;
}
.picker header > * {
  flex: 1;
}
.picker ul,
.chains {
  overflow: auto;
}
label {
  padding: 3px 14px 3px 10px;
  cursor: pointer;
}
label:hover {
  background: var(--sunken);
}
@media (width < 900px) {
  .layout {
    grid-template: none / minmax(0, 1fr);
    height: auto;
  }
}
</style>
