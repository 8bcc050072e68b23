import type { Role } from "../../../shared/event/views.ts";
import { inFormWords } from "./field-errors.ts";
import { token } from "./token.ts";

export type Me = { role: Role; name?: string };

/** The message is a sentence for the user. `status` is 0 where the server could not be reached. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }

  /** Whether asking again would get the same answer. */
  get isFinal(): boolean {
    return this.status >= 400 && this.status < 500 && this.status !== 429;
  }
}

type RequestOptions = { method?: string; body?: unknown; signal?: AbortSignal; token?: string | undefined };

/** `path` is relative to `api/`. A `body` goes as JSON, by POST unless another method is given. */
export async function request(
  path: string,
  { method, body, signal, token: bearer = token.value }: RequestOptions = {},
): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(body !== undefined && { "content-type": "application/json" }),
    },
    body: body === undefined ? null : JSON.stringify(body),
    signal: signal ?? null,
  }).catch(() => {
    throw new ApiError(0, "The server cannot be reached.");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new ApiError(
    response.status,
    error ? inFormWords(error) : `The server answered with status ${response.status}.`,
  );
}

export async function api<T>(path: string, options?: RequestOptions): Promise<T> {
  const response = await request(path, options);
  return response.status === 204 ? (undefined as T) : response.json();
}

/** Saves what a route gives. A plain link would go without the token. */
export async function download(path: string, name: string): Promise<void> {
  save(await (await request(path)).blob(), name);
}

export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Something that the server hands out beside the page. */
export async function served(path: string): Promise<string> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`The server did not give ${path}. Reload the page to try again.`);
  return response.text();
}
