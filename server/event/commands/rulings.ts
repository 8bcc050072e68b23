import type { Overturn } from "../../../shared/event/requests.ts";
import { rateAfresh } from "../matches/ratings.ts";
import type { Parts } from "../parts.ts";
import { type Ruling, rule } from "../rulings/rule.ts";

/** A tournament plays a voided match again by itself. */
export function voidMatch(parts: Parts, id: string, reason: string): void {
  ruleAndRate(parts, id, { kind: "void", reason });
}

/** Voids the match, and has it played again. Gives the new match's id, unless that is a tournament's to make. */
export function replayMatch(parts: Parts, id: string, reason: string): string | undefined {
  return ruleAndRate(parts, id, { kind: "replay", reason });
}

export function overturnMatch(parts: Parts, id: string, overturn: Overturn): void {
  ruleAndRate(parts, id, { ...overturn, kind: "overturn" });
}

/** Takes back the latest ruling on a finished match, and voids whatever was played in its place. */
export function undoRuling(parts: Parts, id: string, reason: string): void {
  ruleAndRate(parts, id, { kind: "undo", reason });
}

function ruleAndRate(parts: Parts, id: string, ruling: Ruling): string | undefined {
  const { purpose, game, status } = parts.matches.find(id);
  const { replayedAs } = rule(parts, id, ruling);
  if (purpose === "ladder" && (status === "finished" || ruling.kind === "undo")) rateAfresh(parts.store, game);
  return replayedAs;
}
