import { onUnmounted, ref, shallowRef, watchEffect } from "vue";
import { get, reasonOf, type Query } from "../api/client";

const REFRESH_MS = 15_000;

/** A GET that is made again when what it asks for changes. The last answer stays, as `stale`, until the next. */
export function useLoaded<T>(ask: () => [path: string, query?: Query] | null) {
  const data = shallowRef<T>();
  const error = ref("");
  const attempt = ref(0);
  const stale = ref(true);
  watchEffect(async (onCleanup) => {
    void attempt.value;
    const asked = ask();
    const controller = new AbortController();
    onCleanup(() => controller.abort());
    stale.value = true;
    try {
      const answer = asked ? await get<T>(asked[0], asked[1], controller.signal) : undefined;
      if (!controller.signal.aborted) [data.value, error.value] = [answer, ""];
    } catch (failure) {
      if (!controller.signal.aborted) [data.value, error.value] = [undefined, reasonOf(failure)];
    }
    if (!controller.signal.aborted) stale.value = false;
  });
  return { data, error, stale, reload: () => void attempt.value++ };
}

/** For what colleagues can change: refreshes it now and then, and when the tab is looked at again. */
export function useRefresh(refresh: () => unknown): void {
  const ifSeen = () => document.hidden || refresh();
  const timer = setInterval(ifSeen, REFRESH_MS);
  document.addEventListener("visibilitychange", ifSeen);
  onUnmounted(() => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", ifSeen);
  });
}

/** Something that the user sets off. It runs once at a time and keeps the reason if it fails. */
export function useAction(action: () => Promise<unknown>) {
  const busy = ref(false);
  const error = ref("");
  async function start(): Promise<void> {
    if (busy.value) return;
    [busy.value, error.value] = [true, ""];
    await action().catch((failure) => (error.value = reasonOf(failure)));
    busy.value = false;
  }
  return { busy, error, start };
}
