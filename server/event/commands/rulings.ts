import type { Overturn } from "../../../shared/event/requests.ts";
import type { Parts } from "../parts.ts";
import { rule } from "../rulings/rule.ts";

/** A tournament plays a voided match again by itself. */
export function voidMatch(parts: Parts, id: string, reason: string): void {
  rule(parts, id, { kind: "void", reason });
}

/** Voids the match, and has it played again. Gives the new match's id, unless that is a tournament's to make. */
export function replayMatch(parts: Parts, id: string, reason: string): string | undefined {
  return rule(parts, id, { kind: "replay", reason }).replayedAs;
}

export function overturnMatch(parts: Parts, id: string, overturn: Overturn): void {
  rule(parts, id, { ...overturn, kind: "overturn" });
}

/** Takes back the latest ruling on a finished match, and voids whatever was played in its place. */
export function undoRuling(parts: Parts, id: string, reason: string): void {
  rule(parts, id, { kind: "undo", reason });
}
