<script setup lang="ts">
import { computed } from "vue";
import type { RouteLocationRaw } from "vue-router";
import type { SkillReport } from "../api/schema";
import { placeText } from "../format";
import type { Place } from "../links";

const props = defineProps<{ report: SkillReport; link: (at: Place) => RouteLocationRaw }>();

const rows = computed(() => {
  const { declared, implemented } = props.report.alignment;
  return [...new Set([...implemented, ...declared])].map((capability) => ({
    capability,
    declared: declared.includes(capability),
    implemented: implemented.includes(capability),
    behaviours: props.report.behaviours.filter((behaviour) => behaviour.capability === capability),
  }));
});
</script>

<template>
  <p v-if="!rows.length" class="padded muted">It declares no capability and uses none.</p>
  <table v-else>
    <thead>
      <tr>
        <th class="of-capability">Capability</th>
        <th class="of-mark">Declared</th>
        <th class="of-mark">Implemented</th>
        <th class="of-acts">What it acts on, who decides that, and where</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.capability">
        <th scope="row" class="mono">{{ row.capability }}</th>
        <td>
          <span :class="{ 'badge warn': !row.declared }">{{ row.declared ? "yes" : "undeclared" }}</span>
        </td>
        <td>
          <span :class="{ badge: !row.implemented }">{{ row.implemented ? "yes" : "unused" }}</span>
        </td>
        <td class="of-acts">
          <p v-for="(behaviour, index) in row.behaviours" :key="index" class="row">
            <code class="clip" :title="behaviour.excerpt">{{ behaviour.target || behaviour.excerpt }}</code>
            <span class="muted small number push">{{ behaviour.origin }}</span>
            <RouterLink :to="link(behaviour)" replace class="mono clip place">{{
              placeText(behaviour)
            }}</RouterLink>
          </p>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}
tbody :is(th, td) {
  vertical-align: baseline;
}
tbody th {
  color: var(--text);
}
.of-capability {
  width: 124px;
}
.of-mark {
  width: 104px;
}
.place {
  flex: 0 0 32%;
  text-align: right;
}
td .row {
  align-items: baseline;
}
@media (width < 1100px) {
  tr {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  th.of-acts,
  td.of-acts:empty {
    display: none;
  }
  td.of-acts {
    grid-column: 1 / -1;
    padding: 0 14px 8px;
  }
}
</style>
