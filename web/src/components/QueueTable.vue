<script setup lang="ts">
import { computed, useTemplateRef, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import type { SkillRow } from "../api/schema";
import { ADMITTED, count, DECIDED, isSerious, spaced, TIERS, toggled } from "../format";
import { skillLink } from "../links";
import AdmissionBadge from "./AdmissionBadge.vue";

const props = defineProps<{ run: string; skills: SkillRow[]; cursor: number; byRule: boolean }>();
const picked = defineModel<string[]>({ required: true });
const [route, router] = [useRoute(), useRouter()];

const hasCampaigns = computed(() => props.skills.some((skill) => skill.campaign));
const hasDownloads = computed(() => props.skills.some((skill) => skill.downloads !== null));
const columns = computed(() => [
  "verdict",
  "name",
  "rule",
  "tier",
  ...(hasCampaigns.value ? ["campaign"] : []),
  ...(hasDownloads.value ? ["downloads"] : []),
]);
const heading = (column: string) =>
  ({ name: "Skill", verdict: "Status", rule: props.byRule ? "Finding" : "Gravest finding" })[column] ??
  spaced(column);

/** What a row is in the queue for. A gap, or any other reason to hold it, counts for more than a minor finding. */
function reasonFor({ concern, gap, admission, reasons }: SkillRow) {
  if (!props.byRule && !(concern && isSerious(concern))) {
    if (gap) return { level: "not checked", tone: "warn", rule: gap.file, message: gap.reason };
    if (admission !== "admit" && reasons[0])
      return {
        level: ADMITTED[admission],
        tone: admission,
        rule: reasons[0].kind,
        message: reasons[0].message,
      };
  }
  return concern && { ...concern, level: concern.severity, tone: isSerious(concern) ? concern.severity : "" };
}
const rows = computed(() => props.skills.map((skill) => ({ skill, reason: reasonFor(skill) })));

function direction(column: string): "ascending" | "descending" | undefined {
  if (column !== (route.query.sort ?? (route.query.q ? "" : "verdict"))) return undefined;
  return ["name", "rule"].includes(column) === !route.query.reverse ? "ascending" : "descending";
}

function sortBy(column: string): void {
  const reverse = direction(column) && !route.query.reverse ? "true" : undefined;
  void router.replace({ query: { ...route.query, sort: column, reverse, offset: undefined } });
}

function open(skill: SkillRow, event: MouseEvent): void {
  const ownAction = (event.target as Element).closest("a, .pick");
  if (!ownAction && !getSelection()?.toString()) void router.push(skillLink(props.run, skill.sha256));
}

const allPicked = computed(() => props.skills.every((skill) => picked.value.includes(skill.sha256)));
const body = useTemplateRef("body");
watch(
  [body, () => props.cursor],
  () => body.value?.rows[props.cursor]?.scrollIntoView({ block: "nearest" }),
  {
    flush: "post",
  },
);
</script>

<template>
  <table>
    <thead>
      <tr>
        <th class="pick">
          <input
            type="checkbox"
            aria-label="Select this page"
            :checked="allPicked"
            @change="picked = allPicked ? [] : skills.map((skill) => skill.sha256)"
          />
        </th>
        <th v-for="column in columns" :key="column" :class="`of-${column}`" :aria-sort="direction(column)">
          <button @click="sortBy(column)">{{ heading(column) }}</button>
        </th>
        <th class="of-decision">Decision</th>
      </tr>
    </thead>
    <tbody ref="body">
      <tr
        v-for="({ skill, reason }, index) in rows"
        :key="skill.sha256"
        :aria-current="index === cursor"
        @click="open(skill, $event)"
      >
        <td class="pick">
          <input
            type="checkbox"
            :aria-label="`Select ${skill.name}`"
            :checked="picked.includes(skill.sha256)"
            @change="picked = toggled(picked, skill.sha256)"
          />
        </td>
        <td>
          <AdmissionBadge :admission="skill.admission" />
          <p class="muted small number verdict">{{ skill.verdict }}</p>
        </td>
        <td>
          <div class="row">
            <RouterLink :to="skillLink(run, skill.sha256)" class="clip name">{{ skill.name }}</RouterLink>
            <span v-if="skill.kind !== 'skill'" class="badge">{{ skill.kind }}</span>
            <span v-else-if="skill.plugin" class="clip muted small">in {{ skill.plugin }}</span>
            <span v-if="skill.copies > 1" class="badge">{{ skill.copies }} copies</span>
            <span v-if="!skill.complete" class="badge warn wide-only">incomplete</span>
          </div>
          <p class="clip muted small">{{ skill.description || "No description" }}</p>
        </td>
        <td class="of-rule">
          <template v-if="reason">
            <p class="clip small">
              <span class="toned" :class="reason.tone">{{ reason.level }}</span>
              <span class="mono muted rule">{{ reason.rule }}</span>
            </p>
            <p class="clip small" :title="reason.message">{{ reason.message }}</p>
          </template>
        </td>
        <td class="of-tier" :title="TIERS[skill.tier]">{{ skill.tier }}</td>
        <td v-if="hasCampaigns" class="of-campaign clip small" :title="skill.campaign ?? ''">
          {{ skill.campaign }}
        </td>
        <td v-if="hasDownloads" class="of-downloads number">
          {{ skill.downloads === null ? "" : count(skill.downloads) }}
        </td>
        <td class="of-decision">
          <span v-if="skill.decision" class="toned small" :class="skill.decision"
            >✓ {{ DECIDED[skill.decision] }}</span
          >
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}
td {
  padding-block: 5px;
}
tbody tr {
  cursor: pointer;
  scroll-margin: 140px 0 70px;
}
tbody tr:hover {
  background: var(--page);
}
tbody tr[aria-current="true"] {
  box-shadow: inset 3px 0 var(--accent);
  background: var(--accent-wash);
}
.verdict {
  text-align: left;
}
.rule {
  margin-left: 8px;
}
thead th {
  position: sticky;
  top: var(--bar-height);
  z-index: 1;
  box-shadow: 0 1px var(--line);
  background: var(--panel);
}
.name {
  color: inherit;
  font-weight: 600;
}
input {
  display: block;
  margin: 0;
}
[aria-sort] {
  color: var(--text);
}
[aria-sort="ascending"] button::after {
  content: " ↑";
}
[aria-sort="descending"] button::after {
  content: " ↓";
}
.pick {
  width: 34px;
}
.of-verdict,
.of-decision,
.of-downloads {
  width: 104px;
}
.of-downloads {
  text-align: right;
}
.of-tier {
  width: 60px;
  text-align: center;
}
.of-campaign {
  width: 170px;
}
@media (width < 1100px) {
  .of-campaign {
    display: none;
  }
}
@media (width < 800px) {
  thead th {
    top: 0;
  }
  .of-rule,
  .of-downloads,
  .of-tier {
    display: none;
  }
  .of-verdict {
    width: 94px;
  }
  th.of-decision {
    width: 34px;
    font-size: 0;
  }
  td.of-decision span {
    display: block;
    width: 1.1em;
    overflow: hidden;
    white-space: nowrap;
  }
}
</style>
