<script setup lang="ts">
import type { RouteLocationRaw } from "vue-router";
import type { ChainEnd, Triangle } from "../api/schema";
import QuotedLine from "./QuotedLine.vue";

defineProps<{ triangle: Triangle; link: (end: ChainEnd) => RouteLocationRaw | undefined }>();
const CORNERS = [
  ["reads_untrusted", "Reads a stranger's text"],
  ["reaches_private", "Reaches private data"],
  ["sends_out", "Sends data out"],
] as const;
</script>

<template>
  <section class="panel">
    <header><h2>Together, a stranger's text can have private data sent out</h2></header>
    <div class="divided">
      <div v-for="[corner, title] in CORNERS" :key="corner" class="padded stack tight">
        <h3>{{ title }}</h3>
        <div v-for="end in triangle[corner]" :key="end.source">
          <b class="small">{{ end.skill }}</b>
          <QuotedLine :evidence="end" :to="link(end)" />
        </div>
      </div>
    </div>
  </section>
</template>
