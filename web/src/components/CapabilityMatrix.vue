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
        <th class="wide-only">What it acts on, who decides that, and where</th>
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
        <td class="wide-only">
          <p v-for="(behaviour, index) in row.behaviours" :key="index" class="row">
            <code class="clip" :title="behaviour.excerpt">{{ behaviour.target || behaviour.excerpt }}</code>
            <span class="muted small number">{{ behaviour.origin }}</span>
            <RouterLink :to="link(behaviour)" replace class="mono push clip place">{{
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
  flex: none;
  max-width: 45%;
}
</style>
