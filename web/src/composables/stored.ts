import { customRef, type Ref } from "vue";

/** A text that this browser remembers, and that all its tabs share. */
export function useStored(name: string): Ref<string> {
  const key = `skillprobe.${name}`;
  return customRef((track, trigger) => {
    window.addEventListener("storage", (event) => [key, null].includes(event.key) && trigger());
    return {
      // Never from a copy: a frozen tab is not told of a change.
      get: () => (track(), localStorage.getItem(key) ?? ""),
      set(text) {
        if (text) localStorage.setItem(key, text);
        else localStorage.removeItem(key);
        trigger();
      },
    };
  });
}
