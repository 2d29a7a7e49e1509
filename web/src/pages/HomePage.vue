<script setup lang="ts">
import { useRouter } from "vue-router";
import EmptyState from "../components/EmptyState.vue";
import { runs } from "../session";

if (runs.value[0]) void useRouter().replace(`/runs/${runs.value[0].id}`);
</script>

<template>
  <EmptyState v-if="!runs.length" title="Nothing to review yet">
    <p>Run <code>skillprobe scan FOLDER</code> on this store and reload, or start with one skill.</p>
    <RouterLink to="/submit" class="button primary">Submit a skill</RouterLink>
  </EmptyState>
</template>
