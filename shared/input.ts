import type { z } from "zod";
import { InputError } from "./errors.ts";
import { NESTING_LIMIT, sizeOf } from "./json.ts";

/** The most characters in an action. A `debug` has the same limit. */
const PART_LIMIT = 200_000;

type Issue = z.core.$ZodIssue;

export type Checked<T> = { ok: true; value: T } | { ok: false; message: string };

/** Checks a value from outside. The message names the field, what came, and what is legal. */
export function checkInput<T>(schema: z.ZodType<T>, value: unknown, subject: string): Checked<T> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return { ok: true, value: parsed.data };
  const issue = closest(parsed.error.issues[0]!);
  const found = issue.path.reduce<unknown>((inner, key) => (inner as Record<PropertyKey, unknown>)?.[key], value);
  return { ok: false, message: `${subject}${issue.path.map(step).join("")} ${complaint(issue, found)}.` };
}

/** Takes apart a message of `checkInput`: the subject with the names under it, and the rest of the sentence. */
export function parseComplaint(message: string): { keys: string[]; complaint: string } | undefined {
  const [, path, complaint] = /^([a-z]+(?:\.\w+|\[[^\]]*\])*) (is .* must be .*)$/.exec(message) ?? [];
  if (!path || !complaint) return undefined;
  return { keys: [...path.matchAll(/"(.*?)"|[a-z_]\w*/gi)].map(([word, quoted]) => quoted ?? word), complaint };
}

/** For what a bot sends, which is measured first: a schema would list every fault in a megabyte, while matches wait. */
export function checkAnswerPart<T>(schema: z.ZodType<T>, value: unknown, subject: string): Checked<T> {
  const size = sizeOf(value);
  if (size <= PART_LIMIT) return checkInput(schema, value, subject);
  const excess =
    size === Infinity
      ? `nests deeper than the limit of ${NESTING_LIMIT}`
      : `is longer than the limit of ${PART_LIMIT.toLocaleString("en")} characters`;
  return { ok: false, message: `${subject} ${excess}.` };
}

export function parseInput<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  const checked = checkInput(schema, value, subject);
  if (!checked.ok) throw new InputError(checked.message);
  return checked.value;
}

/** Blanks the lines that are no part of a table: the fence around pasted text, and Excel's note of its separator. */
export const unwrapped = (text: string) => text.replace(/^\uFEFF?(```\w*|sep=.)[ \t]*$/gm, "");

/** A short, one-line rendering of any value, for a message. */
export function quote(value: unknown): string {
  const shallow = (_: string, inner: unknown) =>
    inner !== value && typeof inner === "object" && inner !== null ? "…" : inner;
  const text = JSON.stringify(value, shallow) ?? "nothing";
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

const step = (key: PropertyKey) =>
  typeof key === "string" && /^[a-z_]\w{0,40}$/i.test(key) ? `.${key}` : `[${quote(key)}]`;

/** Of a union's failures, the one that got furthest is what the author meant. */
function closest(issue: Issue): Issue {
  if (issue.code !== "invalid_union") return issue;
  const deeper = issue.errors.map(([first]) => closest(first!)).find(({ path }) => path.length > 0);
  return deeper ? { ...deeper, path: [...issue.path, ...deeper.path] } : issue;
}

function complaint(issue: Issue, found: unknown): string {
  if (issue.code === "unrecognized_keys") return `has no field ${quote(issue.keys[0])}`;
  if (issue.code === "invalid_key") return `is not a legal key: it must be ${expectation(issue.issues[0]!)}`;
  return `${found === undefined ? "is missing" : `is ${quote(found)}`}, but must be ${expectation(issue)}`;
}

const TYPE_NAMES: Record<string, string> = {
  int: "a whole number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};

const UNITS: Record<string, string> = { string: " characters long", array: " items long" };

/** A schema's own message, as on a `refine` or a `regex`, completes the words "must be". */
function expectation(issue: Issue): string {
  switch (issue.code) {
    case "invalid_type":
      return TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`;
    case "invalid_value":
      return oneOf(issue.values);
    case "too_small":
      return `${issue.inclusive ? "at least" : "more than"} ${issue.minimum}${UNITS[issue.origin] ?? ""}`;
    case "too_big":
      return `${issue.inclusive ? "at most" : "less than"} ${issue.maximum}${UNITS[issue.origin] ?? ""}`;
    case "invalid_union":
      return "options" in issue && issue.options
        ? oneOf(issue.options)
        : issue.errors.map(([first]) => expectation(first!)).join(", or ");
    default:
      return issue.message;
  }
}

const oneOf = (values: readonly unknown[]) => `${values.length > 1 ? "one of " : ""}${values.map(quote).join(", ")}`;
