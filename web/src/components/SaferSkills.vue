<script setup lang="ts">
import type { SkillPage } from "../api/schema";
import { useLoaded } from "../composables/loading";
import SkillLinks from "./SkillLinks.vue";

const props = defineProps<{ run: string; sha256: string }>();
const { data, error } = useLoaded<SkillPage>(() => [
  `/runs/${props.run}/skills/${props.sha256}/alternatives`,
]);
</script>

<template>
  <SkillLinks title="Safer skills that do the same" :skills="data?.skills ?? []">
    <li v-if="error || data?.total === 0" class="padded muted">
      {{ error || "No admitted skill clearly does the same job." }}
    </li>
    <li v-if="data?.search?.note" class="padded muted small">{{ data.search.note }}</li>
  </SkillLinks>
</template>
