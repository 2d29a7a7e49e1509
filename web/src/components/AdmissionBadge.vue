<script setup lang="ts">
import type { Admission } from "../api/schema";
import { ADMITTED } from "../format";

defineProps<{ admission: Admission }>();
</script>

<template>
  <span class="badge" :class="admission">{{ ADMITTED[admission] }}</span>
</template>
