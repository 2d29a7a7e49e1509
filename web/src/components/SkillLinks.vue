<script setup lang="ts">
import type { SkillRow } from "../api/schema";
import { skillLink } from "../links";
import AdmissionBadge from "./AdmissionBadge.vue";

defineProps<{ title: string; skills: SkillRow[] }>();
</script>

<template>
  <section class="panel" :aria-label="title">
    <header>
      <h2>{{ title }}</h2>
    </header>
    <ul class="divided">
      <li v-for="skill in skills" :key="skill.sha256" class="padded">
        <div class="row">
          <RouterLink :to="skillLink(skill.run, skill.sha256)" class="clip">{{ skill.name }}</RouterLink>
          <span class="muted small number push">tier {{ skill.tier }}</span>
          <AdmissionBadge :admission="skill.admission" />
        </div>
        <p class="clip muted small" :title="skill.description">{{ skill.description }}</p>
      </li>
      <slot />
    </ul>
  </section>
</template>

<style scoped>
.padded {
  padding-block: 7px;
}
</style>
