<script setup lang="ts">
import { ref, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { post } from "../api/client";
import type { Job, NewComparison } from "../api/schema";
import { useAction } from "../composables/loading";
import { plural } from "../format";
import { server } from "../session";

const props = defineProps<{ run: string; hashes: string[] }>();
const router = useRouter();
const dialog = useTemplateRef("dialog");
const models = ref(server.value?.models.slice(0, 2) ?? []);

const { busy, error, start } = useAction(async () => {
  const asked: NewComparison = {
    run: props.run,
    sha256: props.hashes,
    models: models.value,
    mode: "standard",
  };
  await router.push(`/jobs/${(await post<Job>("/comparisons", asked)).id}`);
});
</script>

<template>
  <template v-if="server && server.models.length > 1">
    <button class="button" @click="dialog?.showModal()">Compare models</button>
    <dialog ref="dialog" aria-label="Compare models">
      <form class="stack" @submit.prevent="start">
        <h2>Compare models on {{ plural(hashes.length, "skill") }}</h2>
        <p class="muted">Each model that you pick is sent the skills' text, with secrets redacted.</p>
        <label v-for="model in server.models" :key="model" class="row">
          <input v-model="models" type="checkbox" :value="model" />{{ model }}
        </label>
        <p v-if="error" class="notice failed" role="alert">{{ error }}</p>
        <div class="row">
          <button type="button" class="button push" @click="dialog?.close()">Cancel</button>
          <button class="button primary" :disabled="busy || models.length < 2">Start</button>
        </div>
      </form>
    </dialog>
  </template>
</template>
