<script setup lang="ts">
import type { SkillPage } from "../api/schema";
import { useLoaded } from "../composables/loading";
import { skillLink } from "../links";

const props = defineProps<{ run: string; sha256: string }>();
const { data, error } = useLoaded<SkillPage>(() => [
  `/runs/${props.run}/skills/${props.sha256}/alternatives`,
]);
</script>

<template>
  <section class="panel" aria-label="Safer skills that do the same">
    <header><h2>Safer skills that do the same</h2></header>
    <ul class="divided">
      <li v-for="skill in data?.skills" :key="skill.sha256" class="padded">
        <div class="row">
          <RouterLink :to="skillLink(skill.run, skill.sha256)" class="clip">{{ skill.name }}</RouterLink>
          <span class="muted small number push">tier {{ skill.tier }}</span>
          <span class="badge" :class="skill.verdict">{{ skill.verdict }}</span>
        </div>
        <p class="clip muted small" :title="skill.description">{{ skill.description }}</p>
      </li>
      <li v-if="error || data?.total === 0" class="padded muted">
        {{ error || "No approved skill is like it." }}
      </li>
      <li v-if="data?.search?.note" class="padded muted small">{{ data.search.note }}</li>
    </ul>
  </section>
</template>

<style scoped>
.padded {
  padding-block: 7px;
}
</style>
