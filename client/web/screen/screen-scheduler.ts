import { type MatchView, PURPOSES, type TournamentSummary } from "../../../shared/event/views.ts";

/** The least time on a board between two matches: the more the next one matters, the less. */
export const BOARD_MS = { beforeDue: 4000, beforeOfficial: 6000, usual: 13_000, podium: 120_000 };
/** A match that has stood still for this long gives way to one that moves. */
export const STALL_MS = 20_000;

export type SchedulerInput = {
  due: MatchView[];
  running: MatchView[];
  /** The newest that is running, or else the newest that is finished. */
  tournament: TournamentSummary | undefined;
  /** Best first, as on the ladder or in the standings. */
  favourites: string[];
};

export type ScreenItem =
  { kind: "match"; match: MatchView; premiere: boolean } | { kind: "lobby" | "stages" | "podium" };

const priorityOf = ({ purpose }: MatchView) => PURPOSES.indexOf(purpose);
const isOfficial = (match: MatchView) => priorityOf(match) >= PURPOSES.indexOf("tournament");

/** Decides what the projector shows. It knows no clock or page: its owner gives it the input and the time. */
export class ScreenScheduler {
  item: ScreenItem = { kind: "lobby" };
  /** How many matches it has put on, by which boards and their pages take turns. */
  matches = 0;
  /** When the board went up, or the match last moved. */
  #since = Number.NEGATIVE_INFINITY;
  #hasEnded = false;
  #celebrated: { tournament: string; at: number } | undefined;

  moved(now: number): void {
    this.#since = now;
  }

  ended(): void {
    this.#hasEnded = true;
  }

  update(input: SchedulerInput, now: number): void {
    const { item } = this;
    const next = item.kind === "match" ? this.#afterMatch(item.match, input, now) : this.#afterBoard(input, now);
    if (next === item) return;
    this.#since = now;
    if (next.kind === "match") this.matches++;
    this.item = next;
    this.#hasEnded = false;
  }

  #afterMatch(match: MatchView, input: SchedulerInput, now: number): ScreenItem {
    if (this.#hasEnded) return this.#board(input, now);
    const [due] = input.due;
    if (due) return due.id === match.id ? this.item : { kind: "match", match: due, premiere: true };
    const best = this.#best(input, match);
    const isStalled = now - this.#since > STALL_MS;
    const isBetter =
      best && (priorityOf(best) > priorityOf(match) || (isStalled && priorityOf(best) === priorityOf(match)));
    if (isBetter) return { kind: "match", match: best, premiere: false };
    const givesWay = !isOfficial(match) && (isStalled || input.tournament?.status === "running");
    return givesWay ? this.#board(input, now) : this.item;
  }

  #afterBoard(input: SchedulerInput, now: number): ScreenItem {
    const [due] = input.due;
    const heldMs = now - this.#since;
    const board = this.#board(input, now);
    if (board.kind !== this.item.kind) return board;
    if (due) return heldMs < BOARD_MS.beforeDue ? this.item : { kind: "match", match: due, premiere: true };
    const best = this.#best(input);
    if (!best) return this.item;
    const isTime = isOfficial(best)
      ? heldMs >= BOARD_MS.beforeOfficial
      : heldMs >= BOARD_MS.usual && !this.#isCelebrating(now);
    return isTime ? { kind: "match", match: best, premiere: false } : this.item;
  }

  /** After its first two minutes, a podium takes turns with the way to join. */
  #board({ tournament }: SchedulerInput, now: number): ScreenItem {
    if (!tournament) return { kind: "lobby" };
    if (tournament.status === "running") return { kind: "stages" };
    if (this.#celebrated?.tournament !== tournament.id) this.#celebrated = { tournament: tournament.id, at: now };
    return { kind: this.#isCelebrating(now) || this.matches % 3 === 1 ? "podium" : "lobby" };
  }

  #isCelebrating(now: number): boolean {
    return this.#celebrated !== undefined && now - this.#celebrated.at < BOARD_MS.podium;
  }

  /** The highest priority; of those, the match whose weaker side is best placed; of those, the newest. */
  #best({ running, tournament, favourites }: SchedulerInput, other?: MatchView): MatchView | undefined {
    const places = new Map(favourites.map((name, place) => [name, place]));
    const placeOf = ({ players }: MatchView) => {
      const [first, second = first] = players.map((name) => places.get(name) ?? places.size).sort((a, b) => a - b);
      return second!;
    };
    return running
      .filter((match) => match.id !== other?.id && !match.pause && match.audience !== "screen")
      .filter((match) => isOfficial(match) || tournament?.status !== "running")
      .sort((a, b) => priorityOf(b) - priorityOf(a) || placeOf(a) - placeOf(b) || a.round - b.round)[0];
  }
}
