<script setup lang="ts">
import type { Chain, SkillRow } from "../api/schema";
import { useLoaded } from "../composables/loading";
import { skillLink } from "../links";
import ChainList from "./ChainList.vue";
import SkillLinks from "./SkillLinks.vue";

const MOST_PICKED = 200;
const props = defineProps<{ run: string; members: SkillRow[] }>();
const { data: chains } = useLoaded<Chain[]>(() => [
  `/runs/${props.run}/chains`,
  { sha256: props.members.slice(0, MOST_PICKED).map((member) => member.sha256) },
]);
</script>

<template>
  <SkillLinks title="In this upload" :skills="members">
    <li class="padded muted small">
      A decision here is for the whole upload. Adopting it releases these too, except any that is refused.
    </li>
  </SkillLinks>
  <section v-if="chains?.length" class="panel">
    <header><h2>Chains between them</h2></header>
    <ChainList :chains="chains" :link="(end) => skillLink(run, end.source, end)" />
  </section>
</template>
