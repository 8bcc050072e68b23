import type { Problem } from "../../../shared/code/problem.ts";
import { inOwnZone } from "../../../shared/event/moment.ts";
import type { Role } from "../../../shared/event/views.ts";
import { save } from "../ui/save.ts";
import { inFormWords } from "./field-errors.ts";
import { token } from "./token.ts";

export type Me = { role: Role; name?: string; endedTokens?: number };

/** The message is a sentence for the user. `status` is 0 where the server could not be reached. */
export class ApiError extends Error {
  readonly status: number;
  /** Where it is a bot's code that was refused. */
  readonly problems: Problem[] | undefined;

  constructor(status: number, message: string, problems?: Problem[]) {
    super(message);
    this.status = status;
    this.problems = problems;
  }

  /** Whether asking again would get the same answer. */
  get isFinal(): boolean {
    return this.status >= 400 && this.status < 500 && this.status !== 429;
  }
}

/** Whether it is the server's absence, or its being busy, that went wrong. */
export const mayPass = (error: unknown) => error instanceof ApiError && !error.isFinal;

type RequestOptions = {
  method?: string;
  headers?: Record<string, string>;
  body?: unknown;
  signal?: AbortSignal;
  token?: string | undefined;
};

/** `path` is relative to `api/`. A `body` goes as JSON, by POST unless another method is given. */
export async function request(
  path: string,
  { method, headers, body, signal, token: bearer = token.value }: RequestOptions = {},
): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { ...headers, ...headersOf(bearer, body) },
    body: body === undefined ? null : JSON.stringify(body),
    signal: signal ?? null,
  }).catch(lost);
  if (response.ok) return response;
  const refusal = refusalOf(response.status, await response.json().catch(() => null));
  // The organiser may have given its entrant a new one.
  if (response.status === 401 && bearer) token.drop(bearer, refusal.message);
  throw refusal;
}

/** POSTs a large body. `fetch` cannot tell what share of one has been sent. */
export function upload<T>(path: string, body: object, onSent: (share: number) => void): Promise<T> {
  return new Promise((resolve, reject) => {
    const sending = new XMLHttpRequest();
    sending.open("POST", `api/${path}`);
    sending.responseType = "json";
    for (const [name, value] of Object.entries(headersOf(token.value, body))) sending.setRequestHeader(name, value);
    sending.upload.onprogress = ({ loaded, total }) => onSent(loaded / total);
    sending.onerror = () => reject(unreachable());
    sending.onload = () =>
      sending.status < 300 ? resolve(sending.response) : reject(refusalOf(sending.status, sending.response));
    sending.send(JSON.stringify(body));
  });
}

const headersOf = (bearer: string | undefined, body: unknown): Record<string, string> => ({
  ...(bearer && { authorization: `Bearer ${bearer}` }),
  ...(body !== undefined && { "content-type": "application/json" }),
});

export const unreachable = () => new ApiError(0, "The server cannot be reached.");

function lost(): never {
  throw unreachable();
}

/** A worker only shows the event, and names the server for all else. */
export const MISDIRECTED = 421;

function refusalOf(status: number, answer: { error?: string; problems?: Problem[]; url?: string } | null): ApiError {
  if (status === MISDIRECTED && answer?.url?.startsWith("http")) location.assign(`${answer.url}/${location.hash}`);
  const message = answer?.error ? inOwnZone(inFormWords(answer.error)) : `The server answered with status ${status}.`;
  return new ApiError(status, message, answer?.problems);
}

/** Whose a token is, before the browser takes it up. */
export async function ownerOfToken(given: string): Promise<Me> {
  // A header cannot carry just any text, and without one the server would answer as to a stranger.
  if (!/^[!-~][ -~]{0,999}$/.test(given)) throw new ApiError(401, "The token is missing or damaged.");
  return api<Me>("me", { token: given });
}

export async function api<T>(path: string, options?: RequestOptions): Promise<T> {
  const response = await request(path, options);
  return response.status === 204 ? (undefined as T) : JSON.parse(await textOf(response));
}

export const post = <T>(path: string, body: object = {}) => api<T>(path, { body });
export const patch = <T>(path: string, body: object) => api<T>(path, { method: "PATCH", body });

/** Saves what a route gives. A plain link would go without the token. */
export async function download(path: string, name: string): Promise<void> {
  save(await (await request(path)).blob(), name);
}

/** Something that the server hands out beside the page. */
export async function served(path: string): Promise<string> {
  const response = await fetch(path).catch(lost);
  if (response.ok) return textOf(response);
  if (response.status >= 500) throw unreachable();
  throw new ApiError(response.status, `The server did not give ${path}. If it has been updated, reload this page.`);
}

/** The connection may go in the middle of an answer. */
const textOf = (response: Response) => response.text().catch(lost);
