<script setup lang="ts">
import { ref, shallowRef } from "vue";
import { useRouter } from "vue-router";
import { post, reasonOf } from "../api/client";
import type { Job } from "../api/schema";
import JobList from "../components/JobList.vue";
import { useAction } from "../composables/loading";
import { server } from "../session";
import { dropped, packed, type Upload } from "../upload";

const router = useRouter();
const file = shallowRef<Upload>();
const [target, mode, model] = [ref(""), ref("standard"), ref("")];
const dragging = ref(false);
const limit = server.value?.max_upload_bytes ?? 0;

function take(find: () => Upload | undefined): void {
  [file.value, target.value, dragging.value, error.value] = [undefined, "", false, ""];
  try {
    file.value = find();
  } catch (failure) {
    error.value = reasonOf(failure);
  }
}

const drop = ({ dataTransfer }: DragEvent) => take(() => (dataTransfer ? dropped(dataTransfer) : undefined));

function choose(event: Event): void {
  const input = event.target as HTMLInputElement;
  take(() => input.files?.[0]);
  // Or choosing the same file again would go unnoticed.
  input.value = "";
}

const { busy, error, start } = useAction(async () => {
  const form = new FormData();
  if (file.value) form.set("file", await packed(file.value, limit));
  else form.set("target", target.value.trim());
  form.set("mode", mode.value);
  if (model.value) form.set("model", model.value);
  await router.push(`/jobs/${(await post<Job>("/jobs", form)).id}`);
});
</script>

<template>
  <div class="page stack">
    <h1>Submit a skill or a plugin</h1>
    <form class="panel padded stack" @submit.prevent="start">
      <label
        class="drop"
        :class="{ active: dragging || file }"
        @dragover.prevent="dragging = true"
        @dragleave="dragging = false"
        @drop.prevent="drop"
      >
        <input type="file" class="unseen" aria-label="Archive" @change="choose" />
        <b>{{ file?.name ?? "Drop an archive or a folder here, or choose an archive" }}</b>
        <span class="muted small">.zip, .skill, .tar.gz or a SKILL.md, up to {{ limit >> 20 }} MiB</span>
      </label>
      <label class="field">
        Or a URL or ClawHub slug
        <input
          v-model="target"
          placeholder="https://… or clawhub:SLUG"
          spellcheck="false"
          @input="file = undefined"
        />
      </label>
      <div class="row wrap choices">
        <label class="field">
          Mode
          <select v-model="mode">
            <option value="standard">Standard: every agent</option>
            <option value="quick">Quick: no check for chains</option>
          </select>
        </label>
        <label class="field">
          Model
          <select v-model="model" :disabled="!server?.models.length">
            <option value="">None: rules only</option>
            <option v-for="name in server?.models" :key="name">{{ name }}</option>
          </select>
        </label>
        <button class="button primary push" :disabled="busy || !(file || target.trim())">Audit</button>
      </div>
      <p v-if="model" class="muted small">The skill's text is sent to {{ model }}, with secrets redacted.</p>
      <p v-else-if="!server?.models.length" class="muted small">
        This server offers no model. Its operator allows one with <code>--model PROVIDER:NAME</code>.
      </p>
      <p v-if="error" class="notice failed" role="alert">{{ error }}</p>
    </form>
    <JobList kind="audit" title="Recent submissions" />
  </div>
</template>

<style scoped>
.page {
  max-width: 820px;
}
.drop {
  display: grid;
  padding: 28px 12px;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
  text-align: center;
  cursor: pointer;
}
.drop:hover,
.drop:focus-within,
.active {
  border-color: var(--accent);
  background: var(--accent-wash);
}
.choices {
  gap: 12px;
  align-items: end;
}
</style>
