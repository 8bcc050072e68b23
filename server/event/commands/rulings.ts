import { InputError, Refusal } from "../../../shared/errors.ts";
import type { Overturn } from "../../../shared/event/requests.ts";
import { quote } from "../../../shared/input.ts";
import { nameKey } from "../../../shared/names.ts";
import { ranksOf } from "../../../shared/ranks.ts";
import { countedRanks } from "../../store/matches.ts";
import type { Parts } from "../parts.ts";

const alreadyVoid = () => new Refusal("not-now", "That match is already void.");

/** A tournament plays a voided match again by itself. */
export function voidMatch({ store, matches }: Parts, id: string, reason: string): void {
  if (matches.find(id).status === "void") throw alreadyVoid();
  matches.void(id, reason);
  store.logRuling({ kind: "void", subject: id, reason });
}

/**
 * Voids the match, and queues another on a new seed, under the same rules if they are loaded. Gives that one's id,
 * unless it is a tournament's to make.
 */
export function replayMatch({ store, catalog, matches, queue }: Parts, id: string, reason: string): string | undefined {
  const match = matches.find(id);
  const { game, purpose, players, audience, delayRounds, status, tournament } = match;
  if (status !== "void") matches.void(id, reason);
  else if (tournament) throw alreadyVoid();
  store.logRuling({ kind: "replay", subject: id, reason });
  if (tournament) return undefined;
  const { options, map, clock } = store.matches.specOf(match);
  const terms = { ...clock, options, map: map ?? undefined, audience, delayRounds };
  const rulesVersion = catalog.whyMissing(match) ? undefined : match.rulesVersion;
  return queue.add({ game, rulesVersion, purpose, players, terms }).id;
}

export function overturnMatch({ store, players, matches }: Parts, id: string, overturn: Overturn): void {
  const match = matches.find(id);
  if (match.status !== "finished") {
    throw new Refusal("not-now", `Only a finished match can be overturned, and this one is ${match.status}.`);
  }
  const { reason } = overturn;
  const ranks = ranksOf(wantedRanks(overturn, players.namesOf(match.players), countedRanks(match)), (a, b) => a - b);
  matches.overturn(id, ranks, reason);
  store.logRuling({ kind: "overturn", subject: id, reason });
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
