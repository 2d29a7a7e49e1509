<script setup lang="ts">
import JobList from "../components/JobList.vue";
import { queueLink } from "../links";
import { runs, server } from "../session";
</script>

<template>
  <div class="page stack">
    <h1>Compare models</h1>
    <p v-if="server && server.models.length < 2" class="notice">
      A comparison needs two models. The operator allows them with
      <code>skillprobe serve --model A --model B</code>.
    </p>
    <p v-else class="muted">
      Select skills in the <RouterLink :to="runs[0] ? queueLink(runs[0].id) : '/'">queue</RouterLink> and
      choose <b>Compare models</b> to see where the models disagree, and what each quotes.
    </p>
    <p class="muted">What <code>skillprobe compare</code> wrote to this store is listed too.</p>
    <JobList kind="compare" title="Comparisons" />
  </div>
</template>

<style scoped>
.page {
  max-width: 820px;
}
</style>
