import { onUnmounted, reactive, ref, shallowRef } from "vue";
import { events, get, reasonOf, Refusal } from "../api/client";
import type { AgentEvent, Job, JobResult } from "../api/schema";
import { useRefresh } from "./loading";

const RETRY_MS = 1500;

/** Follows a job to its end, across a restart of the server. */
export function useJob(id: string) {
  const job = shallowRef<Job>();
  const result = shallowRef<JobResult>();
  /** The latest event of each agent, by skill. */
  const agents = reactive(new Map<string, Map<string, AgentEvent>>());
  const error = ref("");
  const controller = new AbortController();
  onUnmounted(() => controller.abort());

  function note(event: AgentEvent): void {
    if (!agents.has(event.source)) agents.set(event.source, new Map());
    agents.get(event.source)?.set(event.agent, event);
  }

  async function follow(): Promise<void> {
    while (!result.value && !controller.signal.aborted) {
      try {
        for await (const [name, data] of events(`/jobs/${id}/events`, controller.signal)) {
          error.value = "";
          if (name === "job") job.value = data as Job;
          else note(data as AgentEvent);
        }
        if (job.value?.finished) return void (result.value = await get<JobResult>(`/jobs/${id}`));
      } catch (failure) {
        if (failure instanceof Refusal) return void (error.value = reasonOf(failure));
        error.value = "The connection was lost. The job is kept; trying again…";
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  // The answer follows reviewers' decisions.
  useRefresh(async () => {
    if (result.value) result.value = await get<JobResult>(`/jobs/${id}`).catch(() => result.value);
  });
  void follow();
  return { job, result, agents, error };
}
