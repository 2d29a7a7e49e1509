import { ref, watch, type Ref } from "vue";

/** A text that this browser remembers. */
export function useStored(name: string): Ref<string> {
  const key = `skillprobe.${name}`;
  const value = ref(localStorage.getItem(key) ?? "");
  watch(value, (text) => (text ? localStorage.setItem(key, text) : localStorage.removeItem(key)), {
    flush: "sync",
  });
  return value;
}
