<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import type { Overview, SkillPage } from "../api/schema";
import CompareForm from "../components/CompareForm.vue";
import DecisionDialog from "../components/DecisionDialog.vue";
import EmptyState from "../components/EmptyState.vue";
import LoadState from "../components/LoadState.vue";
import QueueFilters from "../components/QueueFilters.vue";
import QueueTable from "../components/QueueTable.vue";
import { useKeys } from "../composables/keys";
import { useLoaded } from "../composables/loading";
import { count, plural, toggled } from "../format";
import { skillLink } from "../links";
import { lastOpened, trail } from "../session";

const PAGE_SIZE = 200;
const props = defineProps<{ run: string }>();
const [route, router] = [useRoute(), useRouter()];

// While the router leaves this page, the address already belongs to the next.
const query = ref(route.query);
watch(
  () => route.query,
  (asked) => route.name === "Queue" && (query.value = asked),
);

const { data: overview } = useLoaded<Overview>(() => [`/runs/${props.run}`]);
const {
  data: page,
  error,
  reload,
} = useLoaded<SkillPage>(() => [`/runs/${props.run}/skills`, { ...query.value, limit: PAGE_SIZE }]);
const skills = computed(() => page.value?.skills ?? []);
const hashes = computed(() => skills.value.map((skill) => skill.sha256));
const offset = computed(() => Number(query.value.offset ?? 0));

const cursor = ref(0);
const picked = ref<string[]>([]);
const current = computed(() => skills.value[cursor.value]);
const subjects = computed(() =>
  skills.value.filter((skill) =>
    picked.value.length ? picked.value.includes(skill.sha256) : skill === current.value,
  ),
);

watch(query, () => ([cursor.value, picked.value] = [0, []]));
watch(page, (_, before) => {
  if (!before) cursor.value = hashes.value.indexOf(lastOpened.value);
  move(0);
  trail.value = { run: props.run, query: query.value, hashes: hashes.value };
});

function move(by: number): void {
  cursor.value = Math.max(0, Math.min(skills.value.length - 1, cursor.value + by));
}

function moveByKey(by: number): void {
  // Or Enter would press the filter that was last clicked, instead of opening the row.
  (document.activeElement as HTMLElement | null)?.blur();
  move(by);
}

function turn(by: number): void {
  const next = offset.value + by * PAGE_SIZE;
  if (next >= 0 && next < (page.value?.total ?? 0))
    void router.push({ query: { ...query.value, offset: next || undefined } });
}

function afterDecision(): void {
  // Under the filter for undecided skills, the next one moves up by itself.
  if (!picked.value.length && query.value.decision !== "none") move(1);
  picked.value = [];
  reload();
}

useKeys([
  { key: "j", does: "Next skill", run: () => moveByKey(1) },
  { key: "k", does: "Previous skill", run: () => moveByKey(-1) },
  {
    key: "Enter",
    does: "Open it",
    run: () => current.value && router.push(skillLink(props.run, current.value.sha256)),
  },
  {
    key: "x",
    does: "Select it",
    run: () => current.value && (picked.value = toggled(picked.value, current.value.sha256)),
  },
  {
    key: "*",
    does: "Select all or none",
    run: () => (picked.value = picked.value.length ? [] : hashes.value),
  },
  { key: "]", does: "Next page", run: () => turn(1) },
  { key: "[", does: "Previous page", run: () => turn(-1) },
]);
</script>

<template>
  <div class="page stack">
    <h1 class="unseen">Review queue</h1>
    <QueueFilters :overview="overview" />
    <p v-if="page?.search?.note" class="notice small">{{ page.search.note }}</p>
    <section class="panel">
      <LoadState v-if="!page" :error="error" @retry="reload" />
      <EmptyState
        v-else-if="!skills.length"
        :title="
          query.decision === 'none' && !query.q ? 'Nothing here waits for a decision' : 'No skill matches'
        "
      >
        <RouterLink :to="{ query: {} }">Show the whole run</RouterLink>
      </EmptyState>
      <template v-else>
        <QueueTable v-model="picked" :run="run" :skills="skills" :cursor="cursor" />
        <footer class="row wrap">
          <DecisionDialog :skills="subjects" @decided="afterDecision" />
          <b class="clip subject">{{ picked.length ? `${count(picked.length)} selected` : current?.name }}</b>
          <template v-if="picked.length">
            <RouterLink
              v-if="picked.length > 1"
              :to="{ path: `/runs/${run}/graph`, query: { pick: picked } }"
              class="button"
            >
              Show chains
            </RouterLink>
            <CompareForm :run="run" :hashes="picked" />
          </template>
          <span class="muted push">
            <template v-if="page.total > PAGE_SIZE"
              >{{ count(offset + 1) }}–{{ count(offset + skills.length) }} of</template
            >
            {{ plural(page.total, "skill") }}{{ page.search?.by_meaning ? ", by meaning and keywords" : "" }}
          </span>
          <template v-if="page.total > PAGE_SIZE">
            <button class="button" aria-label="Previous page" :disabled="!offset" @click="turn(-1)">‹</button>
            <button
              class="button"
              aria-label="Next page"
              :disabled="offset + PAGE_SIZE >= page.total"
              @click="turn(1)"
            >
              ›
            </button>
          </template>
        </footer>
      </template>
    </section>
  </div>
</template>

<style scoped>
.subject {
  max-width: 30vw;
}
footer {
  position: sticky;
  bottom: 0;
  padding: 8px 14px;
  border-top: 1px solid var(--line);
  background: var(--panel);
}
</style>
