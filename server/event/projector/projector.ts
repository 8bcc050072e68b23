import type { Time } from "../../match/referee/time.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Matches } from "../matches/matches.ts";
import type { Picks } from "../picks/picks.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import { unpinMatch } from "./screen-orders.ts";

/** `/screen` asks what to show every second. After this long without, it is taken to be gone. */
export const PRESENCE_MS = 20_000;
/** Enough to end whatever it has on and show the bracket, or to open and close a match. */
export const PATIENCE_MS = 45_000;
/** How long the versus card is up before play, and how long when the room picks a winner meanwhile. */
export const INTRO_MS = { usual: 4000, withPicks: 15_000 };

/** What a projector is taken to have on after a restart, until it is back. */
const NOT_YET_SAID = "";

type Parts = { store: Store; time: Time; matches: Matches; tournaments: Tournaments; picks: Picks };

/** The first match that is due, for as long as its status stays the same. */
type Wait = { id: string; status: string; since: number; startsAt?: number };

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
  #wait: Wait | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.matches.on("write", ({ id, status }) => status === "void" && unpinMatch(parts.store, id));
    // A restart must neither give away the final nor start it unseen.
    if (this.due().length > 0 || parts.matches.playable().some(({ audience }) => audience === "screen"))
      this.see(NOT_YET_SAID);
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
    const { id, startsAt } = this.#wait ?? {};
    return startsAt === undefined || !this.isCalled(id!) ? null : Math.max(0, startsAt - this.#parts.time.now());
  }

  /** Whether the room can still pick its winner. */
  takesPicks(match: MatchRecord): boolean {
    const { tournaments, picks } = this.#parts;
    const tournament = match.tournament && tournaments.find(match.tournament);
    const entry = tournament && picks.entry(tournament, match.fixture!);
    return Boolean(tournament && entry && picks.isOpen(tournament, entry));
  }

  hasCued(id: string): boolean {
    return this.#wait?.id === id && this.startsInMs === 0;
  }

  isCalled(id: string): boolean {
    return this.#called.has(id);
  }

  /** These wait for its cue now, and no others. */
  call(ids: ReadonlySet<string>): void {
    this.#called = ids;
  }

  /**
   * What it must show before anything else: those that have begun, those that wait, and last those that are paused.
   * Of equals, the one that it has on is first, or the wait for another would run out meanwhile.
   */
  due(): MatchRecord[] {
    const { store, matches } = this.#parts;
    const open = matches
      .playable()
      .filter(({ id, audience, status }) => audience === "screen" && (status === "running" || this.isCalled(id)));
    const unshown = store.matches.unshown().filter((match) => !matches.obstacleOf(match));
    const placeOf = ({ pace, status }: MatchRecord) => (pace?.paused ? 2 : +(status === "queued"));
    const isOn = ({ id }: MatchRecord) => +this.#onAt.has(id);
    return [...unshown, ...open].sort((a, b) => placeOf(a) - placeOf(b) || isOn(b) - isOn(a) || a.number - b.number);
  }

  /** A pause of the event stops every wait, and the count down to a start begins anew after it. */
  review(isPaused: boolean): void {
    const { store, matches } = this.#parts;
    for (const [on, at] of this.#onAt) if (!this.#isRecent(at)) this.#onAt.delete(on);
    const [first] = this.due();
    if (first && !isPaused && this.isPresent) this.#follow(first);
    else this.#wait = undefined;
    if (!this.isPresent) for (const { id } of store.matches.unshown()) matches.reveal(id);
  }

  #follow(first: MatchRecord): void {
    const { time, matches } = this.#parts;
    const { id, status } = first;
    const introMs = this.takesPicks(first) ? INTRO_MS.withPicks : INTRO_MS.usual;
    if (this.#wait?.id !== id || this.#wait.status !== status) this.#wait = { id, status, since: time.now() };
    const wait = this.#wait;
    if (status === "queued" && this.#onAt.has(id)) wait.startsAt ??= time.now() + introMs;
    if (status === "running" || wait.startsAt !== undefined) return;
    // A page that is reloaded just as the match ends has all of it to show again, perhaps on a slow machine.
    const allowedMs = status === "queued" ? PATIENCE_MS : 2 * PATIENCE_MS + matches.showingMs(first);
    this.#isStuck = time.now() - wait.since > allowedMs;
  }

  #isRecent(at: number): boolean {
    return this.#parts.time.now() - at < PRESENCE_MS;
  }
}
