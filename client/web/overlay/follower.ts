import type { PlayheadView } from "../../../shared/event/playhead.ts";
import { isOfficial, type MatchView, PURPOSES, priorityOf } from "../../../shared/event/views.ts";
import { Observable } from "../app/observable.ts";

/** A match that is held for the projector comes first, then any in play, and then one that waits; each by priority. */
function weightOf(match: MatchView): number {
  const { status, audience } = match;
  const tier = status !== "running" ? 0 : audience === "screen" ? 2 : 1;
  return tier * PURPOSES.length + priorityOf(match);
}

/** Chooses the overlay's match, and how much of it may be shown. It knows no clock or page. */
export class Follower extends Observable {
  #match: MatchView | undefined;
  /** The last to have been shown to its end, which the list may not know of yet. */
  #shown: string | undefined;
  #limit: { match: string; round: number } | undefined;

  /**
   * `open` has the matches that to the public are running or queued, newest first. It stays with one until its end has
   * been shown, unless another matters more, as the projector's always does.
   */
  choose(open: readonly MatchView[], playhead: PlayheadView | null): string | undefined {
    // No score belongs over another match's picture, and a ladder match's does not belong over a bracket.
    const matters = (match: MatchView) =>
      !playhead || (playhead.match === null ? isOfficial(match) : match.id === playhead.match);
    const [best] = open
      .filter((match) => match.id !== this.#shown && matters(match))
      .reverse()
      .sort((a, b) => weightOf(b) - weightOf(a));
    const current = open.find(({ id }) => id === this.#match?.id);
    const isElsewhere = playhead?.match && playhead.match !== this.#match?.id;
    if (!this.#match || isElsewhere || (current && best && weightOf(best) > weightOf(current))) this.#match = best;
    return this.#match?.id;
  }

  release(): void {
    this.#shown = this.#match?.id;
    this.#match = undefined;
    this.changed();
  }

  /**
   * The furthest round that may be shown of a match, which is -1 for none. While it `isHeld` from the public, the
   * projector's last word stands even if it falls silent, as it does over a restart.
   */
  limitOf(match: string, isHeld: boolean, playhead: PlayheadView | null): number | undefined {
    const round = playhead?.round;
    if (round !== undefined && playhead?.match === match) this.#limit = { match, round };
    else if (!isHeld) this.#limit = undefined;
    else if (this.#limit?.match !== match) this.#limit = { match, round: -1 };
    return this.#limit?.match === match ? this.#limit.round : undefined;
  }
}
