<script setup lang="ts">
import type { RouteLocationRaw } from "vue-router";
import type { Chain, ChainEnd } from "../api/schema";
import { spaced } from "../format";
import QuotedLine from "./QuotedLine.vue";

defineProps<{ chains: Chain[]; link: (end: ChainEnd) => RouteLocationRaw | undefined }>();
const SIDES = [
  ["sources", "From"],
  ["sinks", "Into"],
] as const;
</script>

<template>
  <ol class="divided" aria-label="Chains">
    <li v-for="(chain, index) in chains" :key="index" class="padded stack tight">
      <div class="row">
        <span class="badge" :class="chain.severity">{{ chain.severity }}</span>
        <h3>{{ spaced(chain.policy) }}</h3>
      </div>
      <p>{{ chain.message }}</p>
      <template v-for="[side, word] in SIDES" :key="side">
        <div v-for="end in chain[side]" :key="end.source">
          <p class="small">
            <span class="muted">{{ word }}</span> <b>{{ end.skill }}</b>{{ end.guarded ? " (guarded)" : "" }}
          </p>
          <QuotedLine :evidence="end" :to="link(end)" />
        </div>
      </template>
      <p class="small muted">
        <b>Fix</b> in {{ [...new Set(chain[chain.fix_in].map((end) => end.skill))].join(", ") }}:
        {{ chain.fix }}
      </p>
    </li>
  </ol>
</template>
