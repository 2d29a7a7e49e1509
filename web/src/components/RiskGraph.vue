<script setup lang="ts">
import { onMounted, onUnmounted, ref, useTemplateRef, watch } from "vue";
import type { Graph, GraphSkill } from "../api/schema";
import { ADMISSIONS, ADMITTED } from "../format";
import { draw } from "../graph/drawing";
import EmptyState from "./EmptyState.vue";

const props = defineProps<{ graph: Graph; picked: GraphSkill[]; shown: Set<string> }>();
const emit = defineEmits<{ pick: [sha256: string]; tag: [name: string] }>();

const canvas = useTemplateRef("canvas");
const unsupported = ref(false);
const grabbed = ref(false);
let drawing: ReturnType<typeof draw> | undefined;
const redraw = () => drawing?.redraw();
const themeWatcher = new MutationObserver(redraw);
const systemTheme = matchMedia("(prefers-color-scheme: dark)");

onMounted(() => {
  unsupported.value = !document.createElement("canvas").getContext("webgl");
  if (unsupported.value || !canvas.value) return;
  drawing = draw(
    canvas.value,
    props.graph,
    () => props,
    (kind, key) => (kind === "tag" ? emit("tag", key) : emit("pick", key)),
  );
  themeWatcher.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  systemTheme.addEventListener("change", redraw);
});
onUnmounted(() => {
  themeWatcher.disconnect();
  systemTheme.removeEventListener("change", redraw);
  drawing?.close();
});
watch(() => [props.picked, props.shown], redraw);
</script>

<template>
  <section class="panel frame">
    <EmptyState v-if="unsupported" title="This browser has WebGL off"
      >The graph can't be drawn, but you can pick skills from the list.</EmptyState
    >
    <template v-else>
      <div ref="canvas" class="canvas" :class="{ grabbed }" role="img" aria-label="The risk graph" />
      <div class="row zoom">
        <button class="button" aria-label="Zoom in" @click="drawing?.camera.animatedZoom()">+</button>
        <button class="button" aria-label="Zoom out" @click="drawing?.camera.animatedUnzoom()">−</button>
        <button class="button" @click="drawing?.camera.animatedReset()">Fit</button>
        <button class="button grab" :aria-pressed="grabbed" @click="grabbed = !grabbed">Move and pick</button>
      </div>
      <ul class="row wrap small muted legend">
        <li>
          A dot is a skill, drawn under each of its tags. Any on the left can feed any other at the end of its
          arrow.
        </li>
        <li v-for="admission in ADMISSIONS" :key="admission" class="row">
          <span class="dot" :class="admission" />{{ ADMITTED[admission] }}
        </li>
        <li class="row"><span class="dot running" />picked</li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
.frame {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  min-height: 560px;
}
.zoom {
  position: absolute;
  top: 10px;
  left: 10px;
}
.legend {
  gap: 2px 16px;
  padding: 8px 14px;
}
.grab {
  display: none;
}
/* Here the page scrolls, and the graph would take every swipe and turn of the wheel. */
@media (width < 900px) {
  .frame {
    min-height: min(600px, 85dvh);
    padding-top: 46px;
  }
  .grab {
    display: inline-flex;
  }
  .canvas:not(.grabbed) {
    pointer-events: none;
  }
}
</style>
