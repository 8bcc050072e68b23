import { InputError, Refusal } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import type { Entrant } from "../../store/entrants.ts";
import { removed } from "../access/authenticator.ts";
import { openMatchesOf } from "../challenges/challenges.ts";
import { lineupOf, publicMap } from "../challenges/lineup.ts";
import type { Parts } from "../parts.ts";

/** `version` is one of the challenger's own, whose name is then the `opponent`. */
type ChallengeRequest = {
  opponent: string;
  version?: number | undefined;
  map?: string | undefined;
  seed?: string | undefined;
};

/** Queues one unrated match, and gives its id. */
export function challenge(parts: Parts, entrant: Entrant, game: string, request: ChallengeRequest): string {
  return commitFor(parts, entrant, () => {
    const lineup = lineupOf(parts, entrant, game, request);
    const map = request.map === undefined ? undefined : publicMap(parts, game, request.map);
    return parts.challenges.issue({ ...lineup, entrant: entrant.id, game, boss: null }, { map, seed: request.seed });
  });
}

/** Begins an attempt at a boss, and gives the id of its first match. */
export function attemptBoss(parts: Parts, entrant: Entrant, game: string, boss: string): string {
  const { store, catalog, challenges } = parts;
  const bosses = Object.keys(catalog.pack(game).bots);
  if (!bosses.includes(boss)) throw new InputError(`${quote(boss)} is no boss; those are ${bosses.join(", ")}.`);
  if (store.challenges.open().some((one) => one.entrant === entrant.id && one.game === game && one.boss === boss)) {
    throw new Refusal("not-now", `Your attempt at ${boss} is still being played.`);
  }
  return commitFor(parts, entrant, () => {
    const lineup = lineupOf(parts, entrant, game, { opponent: parts.players.houseName(boss) });
    return challenges.issue({ ...lineup, entrant: entrant.id, game, boss });
  });
}

/** Refusing also ends the challenges against the entrant that are not in play. */
export function acceptChallenges(parts: Parts, entrant: Entrant, accepts: boolean): void {
  const { store, running, challenges } = parts;
  commitFor(parts, entrant, () => {
    store.challenges.setAccepts(entrant, accepts);
    for (const open of accepts ? [] : store.challenges.open()) {
      if (open.rival !== entrant.id || openMatchesOf(open).some((id) => running.get(id))) continue;
      challenges.callOff(open, `${entrant.name} turned challenges off.`);
    }
  });
}

/** The entrant may have been removed while its request was being read. */
function commitFor<T>({ scheduler }: Parts, entrant: Entrant, work: () => T): T {
  if (entrant.removed) throw removed(entrant);
  return scheduler.commit(work);
}
