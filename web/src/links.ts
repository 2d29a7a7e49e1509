import type { LocationQuery, LocationQueryRaw, RouteLocationRaw } from "vue-router";

export interface Place {
  file: string;
  line: number | null;
}

export const queueLink = (run: string, query: LocationQueryRaw = {}): RouteLocationRaw => ({
  path: `/runs/${run}/queue`,
  query,
});

export const skillLink = (run: string, sha256: string, at?: Place): RouteLocationRaw => ({
  path: `/runs/${run}/skills/${sha256}`,
  query: at ? placeQuery(at) : {},
});

export const placeQuery = (at: Place): LocationQueryRaw => ({ file: at.file, line: at.line ?? undefined });

/** Every value of a parameter in the address. */
export const valuesOf = (query: LocationQuery, name: string): string[] =>
  [query[name]].flat().filter((value) => typeof value === "string");
