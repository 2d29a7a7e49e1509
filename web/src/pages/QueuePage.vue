<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import type { RunOverview, SkillPage } from "../api/schema";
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

const { data: overview } = useLoaded<RunOverview>(() => [`/runs/${props.run}`]);
const {
  data: page,
  error,
  stale,
  reload,
} = useLoaded<SkillPage>(() => [`/runs/${props.run}/skills`, { ...query.value, limit: PAGE_SIZE }]);
const skills = computed(() => page.value?.skills ?? []);
const hashes = computed(() => skills.value.map((skill) => skill.sha256));
const offset = computed(() => Number(query.value.offset ?? 0));
const campaign = computed(() =>
  stale.value ? undefined : overview.value?.campaigns.find(({ key }) => key === query.value.campaign),
);

const undecidedOnly = computed(() => query.value.decision === "none" || query.value.waiting === "true");

const MATCHED = {
  hash: "a hash that starts with",
  rule: "a finding of the rule",
  source: "a source that holds",
  host: "files that name the host",
  address: "files that hold the address",
};
const matched = computed(
  () => page.value?.exact && `${MATCHED[page.value.exact.kind]} ${page.value.exact.value}`,
);

const cursor = ref(0);
const picked = ref<string[]>([]);
// While the next list loads, the old one is still on the screen. Nothing may act on it.
const actionable = computed(() => (stale.value ? [] : skills.value));
const current = computed(() => actionable.value[cursor.value]);
const subjects = computed(() =>
  actionable.value.filter((skill) =>
    picked.value.length ? picked.value.includes(skill.sha256) : skill === current.value,
  ),
);

watch(query, () => ([cursor.value, picked.value] = [0, []]));
watch(page, (now, before) => {
  // Deciding all of the last page leaves the earlier ones.
  if (now?.total && !now.skills.length) {
    const last = Math.floor((now.total - 1) / PAGE_SIZE) * PAGE_SIZE;
    void router.replace({ query: { ...query.value, offset: last || undefined } });
  }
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
  if (!stale.value) move(by);
}

function turn(by: number): void {
  const next = offset.value + by * PAGE_SIZE;
  if (!stale.value && next >= 0 && next < (page.value?.total ?? 0))
    void router.push({ query: { ...query.value, offset: next || undefined } });
}

function afterDecision(): void {
  // Where decided skills leave the list, the next one moves up by itself.
  if (!picked.value.length && !undecidedOnly.value) move(1);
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
    run: () => (picked.value = picked.value.length ? [] : actionable.value.map((skill) => skill.sha256)),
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
    <p v-if="campaign" class="notice small campaign">The campaign of {{ campaign.label }}</p>
    <p v-if="matched && page?.total" class="notice small">Skills with {{ matched }}</p>
    <section class="panel" :aria-busy="stale">
      <LoadState v-if="!page || (page.total && !skills.length)" :error="error" @retry="reload" />
      <EmptyState
        v-else-if="!skills.length"
        :title="
          undecidedOnly && !query.q
            ? 'Nothing here waits for a decision'
            : matched
              ? `No skill here has ${matched}`
              : 'No skill matches'
        "
      >
        <RouterLink :to="{ query: {} }">Show the whole run</RouterLink>
      </EmptyState>
      <template v-else>
        <QueueTable
          v-model="picked"
          :run="run"
          :skills="skills"
          :cursor="cursor"
          :by-rule="!!query.rule || page.exact?.kind === 'rule'"
          :inert="stale"
        />
        <footer class="row wrap">
          <DecisionDialog :run="run" :skills="subjects" :campaign="campaign" @decided="afterDecision" />
          <b class="clip subject">{{
            picked.length ? `${count(picked.length)} selected` : skills[cursor]?.name
          }}</b>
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
.campaign {
  overflow-wrap: anywhere;
}
[aria-busy="true"] table {
  opacity: 0.5;
  transition: opacity 0.1s 0.2s;
}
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
