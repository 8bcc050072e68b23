import type { PickableTournament } from "../../../shared/event/picks.ts";
import { type MatchView, PURPOSES, priorityOf, type TournamentSummary } from "../../../shared/event/views.ts";
import { Observable } from "../app/observable.ts";

/** All that the front page lists, newest first. Nothing in it may be newer than `running`. */
export type Listings = Record<"running" | "queued" | "finished", MatchView[]> & {
  tournaments: TournamentSummary[];
  pickable: PickableTournament[];
};

/**
 * Chooses the front page's match, and keeps the lists round it from getting ahead of its player, which may still be
 * showing a match that has ended.
 */
export class FrontPage extends Observable {
  /** With the last listings in which it was running. */
  #featured: { match: MatchView; listings: Listings } | undefined;
  /** The last to have been shown to its end, which the listings may not know of yet. */
  #shown: string | undefined;

  /** It stays with a match until its end has been shown. The viewer's own comes first, then the highest priority. */
  update(listings: Listings, myName: string | undefined): { featured: string | undefined; listings: Listings } {
    const weight = (match: MatchView) => priorityOf(match) + (match.players.includes(myName!) ? PURPOSES.length : 0);
    const current = this.#featured?.match;
    const isRunning = ({ id }: MatchView) => listings.running.some((match) => match.id === id);
    const [best] = this.#unspoiled(listings)
      .running.filter((match) => match.audience !== "screen" && match.id !== this.#shown && isRunning(match))
      .sort((a, b) => weight(b) - weight(a));
    const match = best && (!current || weight(best) > weight(current)) ? best : current;
    if (match && isRunning(match)) this.#featured = { match, listings };
    return { featured: match?.id, listings: this.#unspoiled(listings) };
  }

  /** The featured match's end has been shown. */
  release(): void {
    this.#shown = this.#featured?.match.id;
    this.#featured = undefined;
    this.changed();
  }

  /** Its tournament stands still with it, since the next match or the tournament's end would tell who won. */
  #unspoiled(now: Listings): Listings {
    if (!this.#featured) return now;
    const { match, listings: then } = this.#featured;
    const held = [match.id, match.tournament ?? match.id];
    const isHeld = ({ id, tournament = id }: Listed) => held.includes(id) || held.includes(tournament);
    const merged = <T extends Listed>(fresh: T[], old: T[]) =>
      [...fresh.filter((item) => !isHeld(item)), ...old.filter(isHeld)].sort((a, b) =>
        b.createdAt.localeCompare(a.createdAt),
      );
    return {
      running: merged(now.running, then.running),
      queued: merged(now.queued, then.queued),
      finished: merged(now.finished, then.finished),
      tournaments: merged(now.tournaments, then.tournaments),
      pickable: merged(now.pickable, then.pickable),
    };
  }
}

type Listed = { id: string; tournament?: string; createdAt: string };
