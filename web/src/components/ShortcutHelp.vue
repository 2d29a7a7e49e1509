<script setup lang="ts">
import { useTemplateRef } from "vue";
import { shortcuts } from "../composables/keys";

const dialog = useTemplateRef("dialog");
defineExpose({ open: () => dialog.value?.showModal() });
</script>

<template>
  <dialog ref="dialog" aria-label="Keys on this page" closedby="any">
    <div class="stack">
      <div class="row">
        <h2>Keys on this page</h2>
        <button class="button push" @click="dialog?.close()">Close <kbd>Esc</kbd></button>
      </div>
      <ul>
        <li v-for="shortcut in shortcuts" :key="shortcut.key" class="row">
          {{ shortcut.does }}<kbd class="push">{{ shortcut.key }}</kbd>
        </li>
      </ul>
    </div>
  </dialog>
</template>

<style scoped>
ul {
  columns: 2 200px;
  column-gap: 32px;
}
li {
  padding: 3px 0;
}
</style>
