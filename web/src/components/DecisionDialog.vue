<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from "vue";
import { post, Refusal } from "../api/client";
import type {
  Decision,
  DecisionConflict,
  DraftDecision,
  NewDecision,
  Ruling,
  Tally,
  CampaignDecision,
} from "../api/schema";
import { useKeys } from "../composables/keys";
import { useAction } from "../composables/loading";
import { DECIDED, count, plural, spaced, totalOf } from "../format";
import { announce, reviewer } from "../session";
import ContractPreview from "./ContractPreview.vue";
import OverruleNotice from "./OverruleNotice.vue";

const CHOICES = ["adopt", "sandbox", "reject"] as const;
const props = defineProps<{
  run: string;
  skills: { sha256: string; name: string; tier: number }[];
  campaign?: Tally;
}>();
const emit = defineEmits<{ decided: [] }>();

const dialog = useTemplateRef("dialog");
const noteBox = useTemplateRef("noteBox");
const isOpen = ref(false);
const choice = ref<Decision>("adopt");
const note = ref("");
const readInFull = ref(false);
/** Colleagues' decisions that this one would relax. */
const conflicts = ref<Ruling[]>([]);
const overrule = ref(false);
const forgetConflicts = () => ([conflicts.value, overrule.value] = [[], false]);
watch([choice, reviewer], forgetConflicts);
// Fixed when the dialog opens, so that a list that reloads behind it can't change what is decided.
const chosen = ref<typeof props.skills>([]);
/** The campaign that is decided as a whole, in place of chosen skills. */
const settling = ref<Tally>();
const subject = computed(() => {
  if (settling.value) return `all ${plural(totalOf(settling.value), "skill")} of the campaign`;
  return chosen.value.length === 1 ? chosen.value[0]?.name : plural(chosen.value.length, "skill");
});
const furthest = computed(() => chosen.value.toSorted((a, b) => b.tier - a.tier)[0]);
const draft = computed<DraftDecision>(() => ({
  decision: choice.value,
  note: note.value,
  reviewer: reviewer.value,
  read_in_full: readInFull.value,
}));
const hashes = (skills: typeof props.skills) => skills.map((skill) => skill.sha256);

function open(picked: Decision, campaign?: Tally): void {
  const skills = campaign ? [] : props.skills;
  if (!campaign && !skills.length) return;
  if (hashes(skills).join() !== hashes(chosen.value).join() || campaign?.key !== settling.value?.key)
    [note.value, readInFull.value] = ["", false];
  [choice.value, chosen.value, settling.value, error.value] = [picked, skills, campaign, ""];
  forgetConflicts();
  isOpen.value = true;
  dialog.value?.showModal();
  noteBox.value?.focus();
}

function record(): Promise<unknown> {
  const asked = { ...draft.value, overrule: overrule.value };
  if (!settling.value)
    return post("/decisions", { ...asked, sha256: hashes(chosen.value) } satisfies NewDecision);
  const whole: CampaignDecision = { ...asked, skills: totalOf(settling.value) };
  return post(`/runs/${props.run}/campaigns/${settling.value.key}/decisions`, whole);
}

const { busy, error, start } = useAction(async () => {
  try {
    await record();
  } catch (failure) {
    if (!(failure instanceof Refusal && failure.status === 409)) throw failure;
    conflicts.value = (failure.problem as DecisionConflict).decisions;
    return;
  }
  dialog.value?.close();
  announce(`${spaced(DECIDED[choice.value])} ${subject.value}`);
  [note.value, readInFull.value] = ["", false];
  emit("decided");
});

useKeys(CHOICES.map((each) => ({ key: each.charAt(0), does: spaced(each), run: () => open(each) })));
</script>

<template>
  <div class="row wrap" role="group" aria-label="Decide">
    <button v-for="each in CHOICES" :key="each" class="button" :disabled="!skills.length" @click="open(each)">
      {{ spaced(each) }} <kbd>{{ each.charAt(0) }}</kbd>
    </button>
    <button v-if="campaign" class="button" @click="open('reject', campaign)">
      Settle the campaign ({{ count(totalOf(campaign)) }})
    </button>
    <dialog ref="dialog" aria-label="Record a decision" @close="isOpen = false">
      <form class="stack" @submit.prevent="start">
        <h2 class="clip">{{ spaced(choice) }} {{ subject }}</h2>
        <p v-if="settling" class="small shared">
          They share <code>{{ settling.label }}</code>. This includes those on other pages or hidden by a
          filter<template v-if="settling.approved"
            >, and {{ count(settling.approved) }} that the audit approved</template
          >.
        </p>
        <div class="row choices" role="radiogroup" aria-label="Decision">
          <label v-for="each in CHOICES" :key="each" class="row">
            <input v-model="choice" type="radio" name="choice" :value="each" />{{ spaced(each) }}
          </label>
        </div>
        <label class="field">
          Note
          <textarea
            ref="noteBox"
            v-model="note"
            rows="4"
            required
            maxlength="4000"
            placeholder="What you checked, and why that settles it"
            @keydown.enter.exact="
              $event.isComposing || ($event.preventDefault(), noteBox?.form?.requestSubmit())
            "
          />
        </label>
        <label class="field">Reviewer <input v-model="reviewer" required maxlength="200" /></label>
        <label class="row"><input v-model="readInFull" type="checkbox" />I read every file in full</label>
        <ContractPreview
          v-if="isOpen && choice !== 'reject' && furthest"
          :run="run"
          :sha256="furthest.sha256"
          :draft="draft"
        />
        <OverruleNotice v-if="conflicts.length" v-model="overrule" :rulings="conflicts" :skills="chosen" />
        <p v-if="error" class="notice failed" role="alert">{{ error }}</p>
        <div class="row">
          <span class="muted small">{{
            settling ? "Not for later uploads." : "For this exact content only."
          }}</span>
          <button type="button" class="button push" @click="dialog?.close()">Cancel</button>
          <button class="button primary" :disabled="busy">Record ↵</button>
        </div>
      </form>
    </dialog>
  </div>
</template>

<style scoped>
/* It leaves the evidence in view while the note is written. */
@media (width >= 800px) {
  dialog {
    width: 430px;
    margin: auto auto 60px 20px;
    box-shadow: 0 8px 32px #0005;
  }
  dialog::backdrop {
    background: #0002;
  }
}
h2 {
  font-size: 16px;
}
.shared {
  overflow-wrap: anywhere;
}
.choices {
  gap: 16px;
}
textarea {
  resize: vertical;
}
</style>
