<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from "vue";
import type { Cell, Comparison, Row } from "../api/schema";
import { count, duration, plural, usageNotes } from "../format";
import { skillLink, type Place } from "../links";
import CellEvidence from "./CellEvidence.vue";

const COLUMN_PIXELS = 125;
/** `run` holds the skills. A comparison from the command line has none, so nothing links to their source. */
const props = defineProps<{ comparison: Comparison; run: string | null }>();

const basis = ref<"own" | "final">("own");
const disputedOnly = ref(false);
const rows = computed(() =>
  props.comparison.skills
    .filter((row) => row.disputed || !disputedOnly.value)
    .toSorted((a, b) => +b.disputed - +a.disputed),
);
const verdictOf = (cell: Cell) => (basis.value === "own" ? cell.own_verdict : cell.verdict);
const marksOf = ({ findings, usage }: Cell) =>
  [
    usage?.cached_calls && "cached",
    usage?.dropped_quotes && `${usage.dropped_quotes} dropped`,
    findings.length,
  ]
    .filter(Boolean)
    .join(" · ");
const agreement = computed(() =>
  props.comparison.agreement.filter((each) => each.basis === basis.value && each.kappa.skills),
);

const opened = shallowRef<{ row: Row; cell: Cell }>();
const link = (at?: Place) =>
  props.run ? skillLink(props.run, opened.value?.row.sha256 ?? "", at) : undefined;

// On a narrow screen the evidence is below the table, out of sight.
const evidence = useTemplateRef("evidence");
watch(opened, () => evidence.value?.scrollIntoView({ block: "nearest" }), { flush: "post" });
</script>

<template>
  <div class="layout">
    <section class="panel">
      <header class="wrap">
        <h2>Verdicts by model</h2>
        <label class="row push">
          <input v-model="disputedOnly" type="checkbox" />
          Disputed only ({{ count(comparison.skills.filter((row) => row.disputed).length) }})
        </label>
        <select v-model="basis" aria-label="Verdicts shown">
          <option value="own">The model alone</option>
          <option value="final">With the rules</option>
        </select>
      </header>
      <div class="scroller">
        <table
          aria-label="Heatmap"
          :style="{ minWidth: `${(comparison.models.length + 2) * COLUMN_PIXELS}px` }"
        >
          <thead>
            <tr>
              <th>Skill</th>
              <th>Rules alone</th>
              <th v-for="summary in comparison.models" :key="summary.model">{{ summary.model }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in rows" :key="row.sha256">
              <th scope="row" class="clip" :title="row.source">{{ row.name }}</th>
              <td>
                <component
                  :is="run ? 'RouterLink' : 'span'"
                  :to="run && skillLink(run, row.sha256)"
                  class="cell"
                  :class="row.static_verdict"
                  >{{ row.static_verdict }}</component
                >
              </td>
              <td v-for="cell in row.cells" :key="cell.model">
                <button
                  class="cell"
                  :class="verdictOf(cell)"
                  :aria-label="`${row.name}, ${cell.model}: ${verdictOf(cell) ?? 'no result'}`"
                  :aria-pressed="opened?.cell === cell"
                  @click="opened = { row, cell }"
                >
                  {{ verdictOf(cell) ?? "no result" }}<span class="marks">{{ marksOf(cell) }}</span>
                </button>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </section>
    <aside class="stack">
      <section ref="evidence" class="panel" aria-label="Evidence">
        <header>
          <h2 v-if="opened">
            {{ opened.cell.model }} on
            <RouterLink v-if="run" :to="link() ?? ''">{{ opened.row.name }}</RouterLink><template v-else>{{
              opened.row.name
            }}</template>
          </h2>
          <h2 v-else>Evidence</h2>
        </header>
        <p v-if="!opened" class="padded muted">Pick a cell to see what that model quoted.</p>
        <CellEvidence v-else :cell="opened.cell" :link="link" />
        <p v-if="opened?.row.abridged.length" class="padded muted small">
          Abridged for the model: {{ opened.row.abridged.join(", ") }}
        </p>
      </section>
      <section class="panel">
        <header><h2>Agreement and cost</h2></header>
        <dl class="padded stack">
          <div v-for="(each, index) in agreement" :key="index">
            <dt>{{ each.statistic === "cohen" ? each.models.join(" and ") : "All models" }}</dt>
            <dd class="muted small">
              {{ each.statistic === "cohen" ? "Cohen's" : "Fleiss'" }} κ
              {{ each.kappa.value?.toFixed(2) ?? "undefined" }}
              <template v-if="each.kappa.low !== null"
                >(95%: {{ each.kappa.low.toFixed(2) }} to {{ each.kappa.high?.toFixed(2) }})</template
              >
              on {{ plural(each.kappa.skills, "skill") }}
            </dd>
          </div>
          <div v-for="summary in comparison.models" :key="summary.model">
            <dt>{{ summary.model }}</dt>
            <dd class="muted small">
              {{ plural(summary.findings, "finding") }} · {{ usageNotes(summary.usage).join(" · ") }} ·
              {{ duration(summary.usage.seconds) }}
              <template v-if="summary.usage.cost !== null">
                · cost {{ summary.usage.cost.toFixed(4) }}</template
              >
              <template v-if="summary.failed"> · {{ count(summary.failed) }} failed</template>
            </dd>
          </div>
        </dl>
      </section>
    </aside>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 400px;
  gap: 12px;
  align-items: start;
}
aside {
  position: sticky;
  top: calc(var(--bar-height) + 12px);
  max-height: calc(100vh - var(--bar-height) - 24px);
  grid-auto-rows: max-content;
  overflow: auto;
}
.scroller {
  padding: 0 12px 12px 0;
  overflow-x: auto;
}
table {
  table-layout: fixed;
}
tbody tr {
  border: 0;
}
th:first-child {
  position: sticky;
  left: 0;
  z-index: 1;
  background: var(--panel);
}
tbody th {
  color: var(--text);
  font-size: inherit;
}
tbody td {
  /* So that each cell can be as tall as its row. */
  height: 1px;
  padding: 1px;
}
.cell {
  display: flex;
  flex-wrap: wrap;
  gap: 0 6px;
  justify-content: space-between;
  width: 100%;
  height: 100%;
  align-items: center;
  padding: 6px 8px;
  border-radius: 3px;
  background: color-mix(in srgb, var(--fill) 38%, var(--panel));
  color: var(--text);
  font-size: 12px;
}
.marks {
  font-size: 11px;
}
.cell:hover,
.cell[aria-pressed="true"] {
  box-shadow: inset 0 0 0 2px var(--tone);
  text-decoration: none;
}
@media (width < 1000px) {
  .layout {
    grid-template-columns: minmax(0, 1fr);
  }
  aside {
    position: static;
    max-height: none;
  }
}
</style>
