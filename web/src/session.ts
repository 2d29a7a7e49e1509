/** What outlasts a page: the server's offer, its runs, and where the reviewer is in the queue. */
import { ref, shallowRef } from "vue";
import type { LocationQuery } from "vue-router";
import { get } from "./api/client";
import type { Job, RunInfo, ServerInfo } from "./api/schema";
import { useStored } from "./composables/stored";

/** The run that gathers all that was submitted. */
export const SUBMISSIONS = "submissions";

export const server = shallowRef<ServerInfo>();
export const runs = shallowRef<RunInfo[]>([]);

export async function refreshSession(): Promise<void> {
  [server.value, runs.value] = await Promise.all([get<ServerInfo>("/server"), get<RunInfo[]>("/runs")]);
}

/** Scans and submissions arrive while a reviewer works. If the list can't be had, the old one serves. */
export const refreshQuietly = (): Promise<void> => refreshSession().catch(() => undefined);

/** The page of the queue that was last shown, so that a skill's page can step through it. */
export const trail = shallowRef<{ run: string; query: LocationQuery; hashes: string[] }>();
export const reviewer = useStored("reviewer");
export const lastOpened = ref("");
/** Of the job that was last shown. */
export const jobKind = ref<Job["kind"]>();

export const toast = ref("");
const TOAST_MS = 3500;
let toastTimer = 0;

export function announce(message: string): void {
  toast.value = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.value = ""), TOAST_MS);
}
