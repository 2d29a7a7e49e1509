import type { Severity, Tally, Usage } from "./api/schema";
import type { Place } from "./links";

export const VERDICTS = ["rejected", "conditional", "approved"] as const;
export const ADMISSIONS = ["refuse", "hold", "admit"] as const;
export const TIERS = ["pure transform", "reads local state", "changes local state", "reaches outside"];
export const DECIDED = { adopt: "adopted", sandbox: "sandboxed", reject: "rejected" };
export const ADMITTED = { refuse: "refused", hold: "held", admit: "admitted" };

export const isSerious = (finding: { severity: Severity }): boolean =>
  finding.severity === "critical" || finding.severity === "high";

export const count = (value: number): string => value.toLocaleString("en");
export const plural = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
export const percent = (share: number): string =>
  `${(share * 100).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;
export const totalOf = (tally: Tally): number => tally.approved + tally.conditional + tally.rejected;
export const placeText = (at: Place): string => (at.line ? `${at.file}:${at.line}` : at.file);
export const spaced = (name: string): string =>
  name.replace(/[-_]/g, " ").replace(/^./, (c) => c.toUpperCase());

export const duration = (seconds: number): string =>
  seconds < 1 ? `${Math.max(1, Math.round(seconds * 1000))} ms` : `${seconds.toFixed(1)} s`;

export const moment = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const tokens = (usage: Usage): string => plural(usage.input_tokens + usage.output_tokens, "token");

/** What the calls used, and what makes their answers count for less. */
export const usageNotes = (usage: Usage): string[] => [
  tokens(usage),
  ...(usage.cached_calls ? [`${plural(usage.cached_calls, "answer")} from the cache`] : []),
  ...(usage.dropped_quotes ? [`${plural(usage.dropped_quotes, "quote")} dropped`] : []),
];

export const toggled = <T>(items: readonly T[], item: T): T[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
