import type { GameSchemas } from "../../../../shared/event/views.ts";

/** The game that a bot is for. The SDK has the types of a built-in one, and a plug-in comes with its `schemas`. */
export type Subject = { game: string; schemas?: GameSchemas | undefined };

/** A place in one of a draft's `sources`, which are texts by path. */
export type Place = { sources: Map<string, string>; path: string; at: number };

/** `doc` is plain text, with code between backticks. */
export type Explanation = { code: string; doc: string };

/** `kind` picks its icon, and `type` is shown beside it. Those of a lower `rank` come first. */
export type Choice = { label: string; kind: string; type?: string; rank?: number; explanation?: Explanation };

/** What may stand from `from` to the place: members after a dot, the text of a string, or any name in scope. */
export type Choices = { of: "members" | "strings" | "names"; from: number; choices: Choice[] };

/** `active` is the part of `code` that declares the argument which is being typed. */
export type Signature = Explanation & { active?: [from: number, to: number] | undefined };

/** What the editor asks about a language. Each runs in a worker of its own. */
export type Service = {
  complete(place: Place): Choices | undefined;
  /** The word whose character follows the place. */
  explain(place: Place): (Explanation & { from: number; to: number }) | undefined;
  signature(place: Place): Signature | undefined;
};

export function signatureOf(head: string, parameters: string[], tail: string, index: number, doc: string): Signature {
  const from = parameters.slice(0, index).reduce((length, one) => length + one.length + ", ".length, head.length);
  const active = parameters[index];
  return { code: head + parameters.join(", ") + tail, doc, active: active ? [from, from + active.length] : undefined };
}
