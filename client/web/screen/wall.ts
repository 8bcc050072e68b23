import type { MatchView } from "../../../shared/event/views.ts";
import { isInPlay, type SchedulerInput } from "./candidates.ts";

const MOST_TILES = 9;

/** It takes more for a match to be called close than to stay so, and it must have been so for a while. */
export const CLOSE = {
  become: { closeness: 0.85, leftMs: 12_000 },
  stay: { closeness: 0.6, leftMs: 30_000 },
  forMs: 2000,
  /** With less than this left, the room could not find its bearings. */
  leastLeftMs: 4000,
};

/** One that `isDone` has named its winner, and shows that until another match takes its place. */
export type Tile = { match: MatchView; isDone: boolean; closeSince?: number | undefined };

/** The wall's matches. They keep their places while the table or one of them has the whole screen. */
export class Wall {
  tiles: Tile[] = [];

  /** Those whose end the room has yet to see. */
  get open(): MatchView[] {
    return this.tiles.filter(({ isDone }) => !isDone).map(({ match }) => match);
  }

  observe({ named, outlooks }: SchedulerInput, now: number): void {
    for (const tile of this.tiles) {
      tile.isDone ||= named.has(tile.match.id);
      const outlook = outlooks.get(tile.match.id);
      const { closeness, leftMs } = tile.closeSince === undefined ? CLOSE.become : CLOSE.stay;
      const isClose = outlook && !outlook.isOver && outlook.closeness >= closeness && outlook.leftMs <= leftMs;
      tile.closeSince = isClose ? (tile.closeSince ?? now) : undefined;
    }
  }

  /** New matches take the places that are free. The wall grows only for those that no place is about to be free for. */
  fill(candidates: MatchView[], input: SchedulerInput): void {
    const fresh = candidates.filter(({ id }) => !this.#find(id)).map((match) => ({ match, isDone: false }));
    const tiles = this.tiles.map((tile) => (tile.isDone && fresh.shift()) || tile);
    this.tiles = [...tiles, ...fresh.slice(this.owed(input).length)].slice(0, MOST_TILES);
  }

  /** Those that are over, and have yet to name their winners. */
  owed(input: SchedulerInput): MatchView[] {
    return this.open.filter((match) => !isInPlay(match, input));
  }

  isClose({ id }: MatchView): boolean {
    return this.#find(id)?.closeSince !== undefined;
  }

  /** The match that deserves the whole screen, if any does: the closest, or the last one left. */
  closest({ outlooks }: SchedulerInput, now: number): MatchView | undefined {
    const outlookOf = ({ match }: Tile) => outlooks.get(match.id)!;
    return this.tiles
      .filter(({ isDone, closeSince = now }) => !isDone && (this.open.length === 1 || now - closeSince >= CLOSE.forMs))
      .filter(({ match }) => (outlooks.get(match.id)?.leftMs ?? 0) >= CLOSE.leastLeftMs)
      .sort((a, b) => outlookOf(b).closeness - outlookOf(a).closeness)[0]?.match;
  }

  /** Its end was shown elsewhere, or it was taken leave of. */
  finish({ id }: MatchView): void {
    const tile = this.#find(id);
    if (tile) tile.isDone = true;
  }

  dropDone(): void {
    this.tiles = this.tiles.filter(({ isDone }) => !isDone);
  }

  clear(): void {
    this.tiles = [];
  }

  #find(id: string): Tile | undefined {
    return this.tiles.find(({ match }) => match.id === id);
  }
}
