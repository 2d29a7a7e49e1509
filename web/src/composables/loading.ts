import { ref, shallowRef, watchEffect } from "vue";
import { get, reasonOf, type Query } from "../api/client";

/** A GET that is made again when what it asks for changes. The last answer stays until the next comes. */
export function useLoaded<T>(ask: () => [path: string, query?: Query] | null) {
  const data = shallowRef<T>();
  const error = ref("");
  const attempt = ref(0);
  watchEffect(async (onCleanup) => {
    void attempt.value;
    const asked = ask();
    const controller = new AbortController();
    onCleanup(() => controller.abort());
    try {
      const answer = asked ? await get<T>(asked[0], asked[1], controller.signal) : undefined;
      if (!controller.signal.aborted) [data.value, error.value] = [answer, ""];
    } catch (failure) {
      if (!controller.signal.aborted) [data.value, error.value] = [undefined, reasonOf(failure)];
    }
  });
  return { data, error, reload: () => void attempt.value++ };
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
