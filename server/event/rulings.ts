import { InputError, Refusal } from "../../shared/errors.ts";
import type { Overturn } from "../../shared/event/requests.ts";
import { quote } from "../../shared/input.ts";
import { nameKey } from "../../shared/names.ts";
import { ranksOf } from "../../shared/ranks.ts";
import { countedRanks, type MatchRecord } from "../store/matches.ts";
import type { Director } from "./director.ts";

type Parts = Pick<Director, "store" | "players" | "records">;

/** A tournament plays a voided match again by itself. */
export function voidMatch(
  { store, records }: Parts,
  match: MatchRecord,
  reason: string,
  kind: "void" | "replay" = "void",
): void {
  if (match.status === "void") throw new Refusal("not-now", "That match is already void.");
  records.void(match, reason, () => store.logRuling({ kind, subject: match.id, reason }));
}

/** Voids the match, and queues another on a new seed. Gives that one, unless it is a tournament's to make. */
export function replayMatch(parts: Parts, match: MatchRecord, reason: string): MatchRecord | undefined {
  const { game, purpose, players, audience, delayRounds } = match;
  const { options, map, clock } = parts.store.matches.specOf(match);
  if (match.status !== "void" || match.tournament) voidMatch(parts, match, reason, "replay");
  else parts.store.logRuling({ kind: "replay", subject: match.id, reason });
  if (match.tournament) return undefined;
  return parts.records.add({
    game,
    purpose,
    players,
    terms: { ...clock, options, map: map ?? undefined, audience, delayRounds },
  });
}

export function overturnMatch({ store, players, records }: Parts, match: MatchRecord, overturn: Overturn): void {
  if (match.status !== "finished")
    throw new Refusal("not-now", `Only a finished match can be overturned, and this one is ${match.status}.`);
  const { reason } = overturn;
  const ranks = ranksOf(wantedRanks(overturn, players.namesOf(match.players), countedRanks(match)), (a, b) => a - b);
  records.revise(match, { ranks, ruling: reason }, () =>
    store.logRuling({ kind: "overturn", subject: match.id, reason }),
  );
}

function wantedRanks({ winner, ranks }: Overturn, names: string[], before: number[]): number[] {
  if ((winner === undefined) === (ranks === undefined)) throw new InputError('Give either a "winner" or "ranks".');
  if (ranks) {
    if (ranks.length !== names.length) throw new InputError(`"ranks" needs one for each of the ${names.length} seats.`);
    return ranks;
  }
  const seat = typeof winner === "number" ? winner : names.map(nameKey).indexOf(nameKey(winner!));
  if (!(seat in names))
    throw new InputError(`${quote(winner)} is not in this match; its players are ${names.join(", ")}.`);
  return before.with(seat, 0);
}
