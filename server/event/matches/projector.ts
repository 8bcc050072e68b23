import type { Time } from "../../match/referee/time.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Matches } from "./matches.ts";
import { screenOrders, unpinMatch } from "./screen-orders.ts";

/** `/screen` asks what to show every second. After this long without, it is taken to be gone. */
export const PRESENCE_MS = 20_000;
/** Enough to end whatever it has on and show the bracket, or to open and close a match. */
export const PATIENCE_MS = 45_000;
/** How long the versus card is up before play, and how long when the room picks a winner meanwhile. */
export const INTRO_MS = { usual: 4000, withPicks: 15_000 };

type Parts = { store: Store; time: Time; matches: Matches };

/** The first match that is due, for as long as its status stays the same. */
type Turn = { id: string; status: string; since: number; startsAt?: number };

/**
 * Holds back the start of a match that only the projector sees until it is ready, and the end until it has shown it.
 * Each wait has a limit. A projector that passes one counts as gone, until it puts something new on.
 */
export class Projector {
  readonly #parts: Parts;
  #seenAt = Number.NEGATIVE_INFINITY;
  /** What projectors have on, and when one last said so. */
  readonly #onAt = new Map<string, number>();
  #isStuck = false;
  /** The ids of the queued matches that wait for nothing else. */
  #called: ReadonlySet<string> = new Set();
  #turn: Turn | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    screenOrders(parts.store);
    parts.matches.on("write", ({ id, status }) => status === "void" && unpinMatch(parts.store, id));
    // A restart must neither give away the final nor start it unseen.
    if (this.due().length > 0 || parts.matches.playable().some(({ audience }) => audience === "screen")) this.see("");
  }

  /** `on` is a match's id, or a word for anything else. No start waits for a projector that does not say. */
  see(on?: string): void {
    this.#seenAt = this.#parts.time.now();
    if (on === undefined) return;
    if (!this.#onAt.has(on)) this.#isStuck = false;
    this.#onAt.set(on, this.#seenAt);
  }

  get isPresent(): boolean {
    return this.#isRecent(this.#seenAt) && !this.#isStuck;
  }

  get isStuck(): boolean {
    return this.#isRecent(this.#seenAt) && this.#isStuck;
  }

  /** Whether the matches that are for it wait for it to be ready. */
  get givesCues(): boolean {
    return this.isPresent && this.#onAt.size > 0;
  }

  /** Of the first match that is due, once its versus card is up. */
  get startsInMs(): number | null {
    const { id, startsAt } = this.#turn ?? {};
    return startsAt === undefined || !this.isCalled(id!) ? null : Math.max(0, startsAt - this.#parts.time.now());
  }

  hasCued(id: string): boolean {
    return this.#turn?.id === id && this.startsInMs === 0;
  }

  isCalled(id: string): boolean {
    return this.#called.has(id);
  }

  /** These wait for its cue now, and no others. */
  call(ids: ReadonlySet<string>): void {
    this.#called = ids;
  }

  /** What it must show before anything else: those that have begun, those that wait, and last those that are paused. */
  due(): MatchRecord[] {
    const { store, matches } = this.#parts;
    const open = matches
      .playable()
      .filter(({ id, audience, status }) => audience === "screen" && (status === "running" || this.isCalled(id)));
    const unshown = store.matches.unshown().filter((match) => !matches.obstacleOf(match));
    const placeOf = ({ pace, status }: MatchRecord) => (pace?.paused ? 2 : +(status === "queued"));
    return [...unshown, ...open].sort((a, b) => placeOf(a) - placeOf(b) || a.number - b.number);
  }

  /** A pause of the event stops every wait, and the count down to a start begins anew after it. */
  review({ isPaused, hasPicks }: { isPaused: boolean; hasPicks: boolean }): void {
    const { store, matches } = this.#parts;
    for (const [on, at] of this.#onAt) if (!this.#isRecent(at)) this.#onAt.delete(on);
    const [first] = this.due();
    if (first && !isPaused && this.isPresent) this.#follow(first, hasPicks);
    else this.#turn = undefined;
    if (!this.isPresent) for (const { id } of store.matches.unshown()) matches.reveal(id);
  }

  #follow(first: MatchRecord, hasPicks: boolean): void {
    const { time, matches } = this.#parts;
    const { id, status, tournament, players } = first;
    const introMs = hasPicks && tournament && players.length > 1 ? INTRO_MS.withPicks : INTRO_MS.usual;
    if (this.#turn?.id !== id || this.#turn.status !== status) this.#turn = { id, status, since: time.now() };
    const turn = this.#turn;
    if (status === "queued" && this.#onAt.has(id)) turn.startsAt ??= time.now() + introMs;
    if (status === "running" || turn.startsAt !== undefined) return;
    // A page that is reloaded just as the match ends has all of it to show again, perhaps on a slow machine.
    const allowedMs = status === "queued" ? PATIENCE_MS : 2 * PATIENCE_MS + matches.showingMs(first);
    this.#isStuck = time.now() - turn.since > allowedMs;
  }

  #isRecent(at: number): boolean {
    return this.#parts.time.now() - at < PRESENCE_MS;
  }
}
