import type { ListedMatch, Listings } from "../../../shared/event/news.ts";
import { PURPOSES, priorityOf } from "../../../shared/event/views.ts";
import { Observable } from "../app/observable.ts";

/**
 * Chooses the front page's match, and keeps the lists round it from getting ahead of its player, which may still be
 * showing a match that has ended.
 */
export class FrontPage extends Observable {
  /** With the last listings in which it was running. */
  #featured: { match: ListedMatch; listings: Listings } | undefined;
  /** The last to have been shown to its end, which the listings may not know of yet. */
  #shown: string | undefined;

  /** It stays with a match until its end has been shown. The viewer's own comes first, then the highest priority. */
  update(listings: Listings, myName: string | undefined): { featured: string | undefined; listings: Listings } {
    const weight = (match: ListedMatch) => priorityOf(match) + (match.players.includes(myName!) ? PURPOSES.length : 0);
    const current = this.#featured?.match;
    const isRunning = ({ id }: ListedMatch) => listings.running.some((match) => match.id === id);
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

/**
 * The news' list, and after it what a `longer` one has beyond its end. That one came by itself, and may be ahead of the
 * news, so it adds nothing recent and nothing that is still `running`.
 */
export function lengthened(list: ListedMatch[], longer: ListedMatch[], running: ListedMatch[]): ListedMatch[] {
  const last = list.at(-1);
  const known = new Set([...list, ...running].map(({ id }) => id));
  return [...list, ...longer.filter(({ id, createdAt }) => last && createdAt <= last.createdAt && !known.has(id))];
}
