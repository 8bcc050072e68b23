import { Refusal } from "../../../shared/errors.ts";
import type { Overturn } from "../../../shared/event/requests.ts";
import type { MatchRulingKind } from "../../../shared/event/views.ts";
import type { Stage } from "../../../shared/tournament/state.ts";
import { countedRanks, type MatchRecord } from "../../store/match-record.ts";
import type { Parts } from "../parts.ts";
import { substitutesOf, WHY_NOT } from "./allowed.ts";
import { overturning } from "./overturn.ts";

/** Only an overturn has a `winner` or `ranks`. */
export type Ruling = Overturn & { kind: MatchRulingKind };

/** `changedStages` are indexes into the match's tournament. */
type Outcome = { replayedAs: string | undefined; changedStages: number[] };

/** Makes a ruling on a match, and logs it. The scheduler mends its tournament and the ratings. */
export function rule(parts: Parts, id: string, ruling: Ruling): Outcome {
  const { store, matches, tournaments } = parts;
  const { kind, reason } = ruling;
  const match = matches.find(id);
  const whyNot = WHY_NOT[kind](parts, match);
  if (whyNot) throw new Refusal("not-now", whyNot);
  const tournament = match.tournament ? tournaments.find(match.tournament) : undefined;
  const before = tournament?.state.stages ?? [];
  if (tournament) tournaments.keepPairings(tournament);

  EFFECTS[kind](parts, match, ruling);
  // A tournament makes its own matches.
  const replayedAs = kind === "replay" && !tournament ? queueAgain(parts, match) : undefined;
  const ruled = matches.find(id);
  store.rulings.add({
    kind,
    subject: id,
    reason,
    ranks: ruled.status === "finished" ? countedRanks(ruled) : undefined,
  });

  const changedStages = changedBetween(before, tournament?.state.stages ?? []);
  if (tournament?.record.waitForGo) tournaments.holdAgain(tournament, changedStages);
  return { replayedAs, changedStages };
}

const EFFECTS: Record<MatchRulingKind, (parts: Parts, match: MatchRecord, ruling: Ruling) => void> = {
  void: ({ matches }, { id }, { reason }) => matches.void(id, reason),

  replay({ matches }, { id, status }, { reason }) {
    if (status !== "void") matches.void(id, reason);
  },

  overturn({ matches, players }, match, ruling) {
    matches.update(match.id, overturning(match, players.namesOf(match.players), ruling));
  },

  undo(parts, match) {
    for (const { id } of match.status === "void" ? substitutesOf(parts, match) : []) {
      parts.matches.void(id, "Another match counts in its place.");
    }
    const { ranks, ruledForfeits, ruling } = match.earlier!.at(-1)!;
    parts.matches.update(match.id, {
      status: "finished",
      ranks,
      ruledForfeits,
      ruling,
      earlier: match.earlier!.slice(0, -1),
    });
  },
};

/** On a new seed, and under the same rules if they are loaded. */
function queueAgain({ store, catalog, queue }: Parts, match: MatchRecord): string {
  const { id, game, purpose, players, audience, delayRounds, replayOf = id } = match;
  const { options, map, clock, budgetFactor } = store.matches.specOf(match);
  const terms = { ...clock, options, map: map ?? undefined, budgetFactor, audience, delayRounds };
  const rulesVersion = catalog.whyMissing(match) ? undefined : match.rulesVersion;
  const challenge = match.challenge && { ...match.challenge, hasChosenSeed: false };
  return queue.add({ game, rulesVersion, purpose, players, terms, replayOf, challenge }).id;
}

const lineupOf = ({ contests }: Stage) => `${contests.flatMap(({ slots }) => slots.map(({ entrant }) => entrant))}`;

/** The stages with something left to play that had ended, or in which others now meet. */
function changedBetween(before: Stage[], after: Stage[]): number[] {
  return after.flatMap((stage, at) => {
    const was = before[at];
    return !stage.finished && was !== stage && (!was || was.finished || lineupOf(was) !== lineupOf(stage)) ? at : [];
  });
}
