<script setup lang="ts">
import type { FootprintLine } from "../api/schema";
import { spaced } from "../format";

defineProps<{ lines: FootprintLine[] }>();
</script>

<template>
  <section v-if="lines.length" class="panel padded" aria-label="What it touches">
    <dl class="terms small">
      <template v-for="line in lines" :key="line.heading">
        <dt>{{ spaced(line.heading) }}</dt>
        <dd>
          <p v-for="clause in line.clauses" :key="clause">{{ clause }}</p>
        </dd>
      </template>
    </dl>
  </section>
</template>
