<script setup lang="ts">
import type { Ruling } from "../api/schema";
import { count, DECIDED, moment } from "../format";

const LISTED = 3;
const props = defineProps<{ rulings: Ruling[]; skills: { sha256: string; name: string }[] }>();
const overrule = defineModel<boolean>({ required: true });
const nameOf = ({ sha256 }: Ruling) =>
  props.skills.find((skill) => skill.sha256 === sha256)?.name ?? sha256.slice(0, 8);
</script>

<template>
  <div class="notice warn stack tight" role="alert">
    <b>Nothing was recorded.</b>
    <p v-for="ruling in rulings.slice(0, LISTED)" :key="ruling.sha256">
      {{ ruling.reviewer }} {{ DECIDED[ruling.decision] }} {{ nameOf(ruling) }} on
      {{ moment(ruling.decided) }}: {{ ruling.note }}
    </p>
    <p v-if="rulings.length > LISTED">and {{ count(rulings.length - LISTED) }} more</p>
    <label class="row"
      ><input v-model="overrule" type="checkbox" required />Overrule
      {{ rulings.length > 1 ? "these decisions" : "that decision" }}</label
    >
  </div>
</template>
