import { onMounted, onUnmounted, shallowReactive } from "vue";

export interface Shortcut {
  /** A key as KeyboardEvent names it, or `g` and a key. */
  key: string;
  does: string;
  run: () => unknown;
}

/** The shortcuts of whatever is on the screen. */
export const shortcuts = shallowReactive(new Set<Shortcut>());

export function useKeys(own: Shortcut[]): void {
  onMounted(() => own.forEach((shortcut) => shortcuts.add(shortcut)));
  onUnmounted(() => own.forEach((shortcut) => shortcuts.delete(shortcut)));
}

const TYPING = "input:not([type=checkbox]), textarea";
let prefix = "";

window.addEventListener("keydown", (event) => {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (target.matches(TYPING)) return void (event.key === "Escape" && target.blur());
  if (event.key === "Enter" && target.matches("a, button, select, summary")) return;
  const key = prefix + event.key;
  prefix = key === "g" ? "g " : "";
  const shortcut = [...shortcuts].find((candidate) => candidate.key === key);
  if (shortcut) {
    event.preventDefault();
    shortcut.run();
  }
});
