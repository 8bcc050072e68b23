import { createHmac } from "node:crypto";
import { InputError } from "../../../shared/errors.ts";
import type { MapChoice } from "../../../shared/match/spec.ts";
import type { Catalog } from "../../games/catalog.ts";
import type { EventTime } from "../../match/referee/time.ts";
import { newSeed } from "../../secrets.ts";
import type { Challenge, NewChallenge } from "../../store/challenges.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Matches } from "../matches/matches.ts";
import type { Queue } from "../matches/queue.ts";
import type { Settings } from "../settings.ts";
import { outcomeOf, tally } from "./attempts.ts";
import { checkQuota } from "./quota.ts";

type Parts = { store: Store; catalog: Catalog; time: EventTime; settings: Settings; matches: Matches; queue: Queue };

type Choices = { map?: MapChoice | undefined; seed?: string | undefined };

/** Their ids. An attempt at a boss may have none for a moment, or several. */
export const openMatchesOf = ({ matches }: Challenge) =>
  matches.flatMap(({ id, outcome }) => (outcome === "open" ? id : []));

/** Makes the matches of each challenge, and keeps its record in step with them, through rulings too. */
export class Challenges {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.matches.on("write", (match) => match.challenge && this.#follow(match));
  }

  /** Gives the id of its first match. Throws a `Refusal` past a quota. */
  issue(fields: Omit<NewChallenge, "at">, choices: Choices = {}): string {
    const { store, time } = this.#parts;
    const wanted = { ...fields, at: time.date() };
    checkQuota(store, wanted);
    return this.#addMatch(store.challenges.add(wanted), choices).id;
  }

  /** Has an attempt at a boss keep up to so many matches open, but none that may turn out not to be needed. */
  topUp(attempt: Challenge, most: number): void {
    if (attempt.boss === null) return;
    const wanted = Math.min(most, tally(attempt.matches).needed) - openMatchesOf(attempt).length;
    try {
      for (let added = 0; added < wanted; added++) this.#addMatch(this.#parts.store.challenges.get(attempt.number), {});
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.callOff(this.#parts.store.challenges.get(attempt.number), error.message);
    }
  }

  callOff(challenge: Challenge, ending: string): void {
    const { store, matches } = this.#parts;
    store.db.transaction(() => {
      for (const id of openMatchesOf(challenge)) matches.void(id, ending);
      store.challenges.save({ ...store.challenges.get(challenge.number), isOpen: false, ending });
    });
  }

  #addMatch({ number, entrant, game, boss, players, matches }: Challenge, { map, seed }: Choices): MatchRecord {
    const { catalog, settings, queue } = this.#parts;
    const seat = matches.filter(({ outcome }) => outcome !== "void").length % 2;
    return queue.add({
      game,
      purpose: "practice",
      players: players.with(seat, players[0]!).with(1 - seat, players[1]!),
      challenge: { number, seat, ...(boss !== null && { boss }), ...(seed !== undefined && { hasChosenSeed: true }) },
      terms: settings.termsFor(game, {
        tickMs: 0,
        map,
        seed: seed === undefined ? undefined : this.#seedFor(entrant, seed),
        // Or a connected bot could read its opponent's secrets off the live board.
        audience: catalog.game(game).hiddenInformation ? "delayed" : "live",
      }),
    });
  }

  /** The key is secret and the space is the entrant's own, so no text reaches another's seed or tests a guess at it. */
  #seedFor(entrant: number, text: string): string {
    const key = this.#parts.store.setting("challengeKey", newSeed);
    return `challenge-${createHmac("sha256", key).update(`${entrant}:${text}`).digest("hex").slice(0, 32)}`;
  }

  #follow(match: MatchRecord): void {
    const { challenges } = this.#parts.store;
    const before = challenges.get(match.challenge!.number);
    const now = { id: match.id, outcome: outcomeOf(match) };
    const at = before.matches.findIndex(({ id }) => id === match.id);
    if (before.matches[at]?.outcome === now.outcome) return;
    const matches = at < 0 ? [...before.matches, now] : before.matches.with(at, now);
    const { isWon, needed } = tally(matches);
    const isOpen = matches.some(({ outcome }) => outcome === "open") || (before.isOpen && !!before.boss && needed > 0);
    challenges.save({ ...before, matches, isOpen, isWon, ending: isOpen ? undefined : before.ending });
  }
}
