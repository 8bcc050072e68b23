import { atOnce, type Steps } from "../steps.ts";
import type { TournamentSpec } from "./spec.ts";
import type { TournamentState } from "./state.ts";
import { firstStateInSteps } from "./tournament.ts";

// A tournament's outline is its state before any result. Its checks, its plan and its start all ask for that, one after
// another, so the latest is kept until its memory is wanted.

let latest: { spec: string; outline: WeakRef<TournamentState> } | undefined;

export const outlineOf = (spec: TournamentSpec) => atOnce(outlineInSteps(spec));

export function* outlineInSteps(spec: TournamentSpec): Steps<TournamentState> {
  const json = JSON.stringify(spec);
  const outline = (latest?.spec === json && latest.outline.deref()) || (yield* firstStateInSteps(spec));
  latest = { spec: json, outline: new WeakRef(outline) };
  return outline;
}
