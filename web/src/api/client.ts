import { ref } from "vue";
import { useStored } from "../composables/stored";

export type Query = Record<string, string | number | null | undefined | (string | null)[]>;

export const token = useStored("token");
/** Whether the server has asked for a token that we don't have. */
export const locked = ref(false);

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly problem: { detail?: string },
  ) {
    super(problem.detail ?? `The server answered ${status}.`);
  }
}

export async function request(path: string, query: Query = {}, init: RequestInit = {}): Promise<Response> {
  const parameters = new URLSearchParams();
  for (const [name, given] of Object.entries(query)) {
    for (const value of [given].flat())
      if (value != null && value !== "") parameters.append(name, String(value));
  }
  const headers = new Headers(init.headers);
  if (token.value && !headers.has("Authorization")) headers.set("Authorization", `Bearer ${token.value}`);
  const response = await fetch(`/api/v1${path}?${parameters}`, { ...init, headers }).catch(() => {
    throw new Error("The server can't be reached.");
  });
  if (response.ok) return response;
  if (response.status === 401) locked.value = true;
  throw new Refusal(response.status, await response.json().catch(() => ({})));
}

export const get = async <T>(path: string, query?: Query, signal?: AbortSignal): Promise<T> =>
  (await request(path, query, { signal })).json();

export async function post<T>(path: string, body: FormData | object): Promise<T> {
  const content =
    body instanceof FormData
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return (await request(path, {}, { method: "POST", ...content })).json();
}

/** Saves a response under the name that the server gives it. A plain link could not carry the token. */
export async function download(path: string): Promise<void> {
  const response = await request(path);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(response.headers.get("Content-Disposition")?.split("''")[1] ?? "");
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Server-sent events, read with fetch since EventSource can't send the token. */
export async function* events(path: string, signal: AbortSignal): AsyncGenerator<[string, unknown]> {
  const reader = (await request(path, {}, { signal })).body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const blocks = (pending + chunk.value).split("\n\n");
    pending = blocks.pop() ?? "";
    for (const block of blocks) {
      const field = (name: string) =>
        block
          .split("\n")
          .find((line) => line.startsWith(`${name}: `))
          ?.slice(name.length + 2);
      const [name, data] = [field("event"), field("data")];
      if (name && data) yield [name, JSON.parse(data)];
    }
  }
}

export const reasonOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/^[a-z](?=[a-z]* )/, (c) =>
    c.toUpperCase(),
  );
