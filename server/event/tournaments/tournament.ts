import type { MatchPlace, TournamentStatus } from "../../../shared/event/views.ts";
import { hashOf } from "../../../shared/hash.ts";
import { numbersOfKey, placeOfKey } from "../../../shared/tournament/keys.ts";
import { outlineOf } from "../../../shared/tournament/outline.ts";
import { bestOf } from "../../../shared/tournament/spec.ts";
import type { ReadyFixture, TournamentState } from "../../../shared/tournament/state.ts";
import { seedOf } from "../../../shared/tournament/tournament.ts";
import type { MatchRecord, Player } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { TournamentRecord } from "../../store/tournaments.ts";
import type { PlannedMatch } from "../matches/matches.ts";
import { Progress } from "./progress.ts";

type Question = (player: Player) => boolean;

/** One tournament on the server. Its state follows from its matches alone, so a ruling on one mends all the rest. */
export class Tournament {
  record: TournamentRecord;
  readonly progress: Progress;
  readonly #store: Store;

  constructor(store: Store, record: TournamentRecord) {
    this.#store = store;
    this.progress = new Progress(store);
    this.record = record;
  }

  /** It leaves out results that the projector has yet to show, so nothing that follows from them can give them away. */
  get state(): TournamentState {
    return this.progress.stateOf(this.record);
  }

  get status(): TournamentStatus {
    return this.record.cancelled ? "cancelled" : this.state.finished ? "finished" : "running";
  }

  get champion(): string | null {
    return this.record.cancelled ? null : this.state.champion;
  }

  /** The match that counts for a fixture, whenever the format asks for that fixture. */
  matchOf(fixture: string): MatchRecord | undefined {
    return this.progress.matchOf(fixture);
  }

  placeOf({ fixture }: MatchRecord): MatchPlace {
    const { stage, match } = numbersOfKey(fixture!);
    // A ruling can take away a last stage that is played only if it is needed.
    const { title } = this.state.stages[stage - 1] ?? outlineOf(this.record.spec).stages[stage - 1]!;
    return { tournament: this.record.name, stage: title, match, playOff: match > bestOf(this.record.spec) };
  }

  /** The record's `pairings`, with those of the stages that have begun since. One that a ruling paired anew has not, until its go. */
  pairingsBegun(): string[] {
    const begun = this.state.pairings.filter(
      (_, stage) => this.#hasMatches(stage) && !this.record.heldAgain.includes(stage),
    );
    return [...new Set([...this.record.pairings, ...begun])];
  }

  /** Even one that was struck, which a ruling may bring back. */
  #hasMatches(stage: number): boolean {
    return this.state.stages[stage]!.contests.some(({ fixtures }) =>
      fixtures.some(({ key }) => this.progress.attemptsAt(key) > 0),
    );
  }

  playersOf(entrants: readonly string[]): Player[] {
    return entrants.map((index) => this.record.players[+index]!);
  }

  /** While it runs: those with more to play. */
  committed(): Player[] {
    const { out } = this.state;
    return this.playersOf(this.record.spec.entrants.filter((entrant) => !out.has(entrant)));
  }

  isSealed({ fixture }: MatchRecord): boolean {
    return !this.record.cancelled && this.progress.isSealed(this.record, fixture!);
  }

  /** The fixtures that have no match yet, whether or not the organiser has allowed their stage to start. */
  unplayed(): ReadyFixture[] {
    return this.status === "running" ? this.state.ready.filter(({ key }) => !this.matchOf(key)) : [];
  }

  /** The same, and those whose match is stored but has not started, as it waits for the projector or a bot. */
  notBegun(): ReadyFixture[] {
    return this.status === "running" ? this.state.ready.filter(({ key }) => !this.hasBegun(key)) : [];
  }

  hasBegun(fixture: string): boolean {
    return (this.matchOf(fixture)?.status ?? "queued") !== "queued";
  }

  /** Whether a match that is stored must wait all the same: for its stage's go, or for its turn to be the only one. */
  holdsBack(match: MatchRecord): boolean {
    if (match.status !== "queued") return false;
    if (!this.#hasPlace(match) || this.#isHeld(stageOf(match))) return true;
    return this.record.oneByOne && this.#stored().some(({ status }) => status !== "queued");
  }

  /** The first stage that waits for the organiser's go. */
  heldStage(): number | null {
    if (this.status !== "running") return null;
    return this.state.ready.find(({ key, stage }) => this.#isHeld(stage) && !this.hasBegun(key))?.stage ?? null;
  }

  /** The fixtures that have no match yet, and wait for no go. */
  released(): ReadyFixture[] {
    return this.unplayed().filter(({ stage }) => !this.#isHeld(stage));
  }

  /** Those who are not ready, although a match of theirs is due. */
  missing(isReady: Question): Player[] {
    const absent = this.#entrantsWho((player) => !isReady(player));
    const missing: string[] = [];
    for (const fixture of absent.size > 0 ? this.#candidates(isReady) : []) {
      if (!fixture.players.some((entrant) => absent.has(entrant)) || !this.#isDue(fixture)) continue;
      missing.push(...fixture.players.filter((entrant) => absent.delete(entrant)));
      if (absent.size === 0) break;
    }
    return this.playersOf(missing);
  }

  /**
   * The matches that are due among those who `canPlay`, which is asked again of each match's players once it is taken.
   * With a projector there, a final or a match shown by itself is for it alone.
   */
  *dueMatches(hasProjector: boolean, isReady: Question, canPlay: Question): Generator<PlannedMatch> {
    const { id, game, rulesVersion, players, terms, oneByOne, tickMs } = this.record;
    const free = this.#entrantsWho(canPlay);
    const isFree = (entrant: string) => free.has(entrant);
    for (const fixture of this.#candidates(isReady)) {
      if (free.size === 0) return;
      if (!fixture.players.every(isFree) || !this.#isDue(fixture)) continue;
      const isShowpiece = hasProjector && (oneByOne || this.#isFinal(fixture));
      const own = { tickMs, seed: this.#seedOf(fixture), map: fixture.map ?? undefined };
      yield {
        game,
        rulesVersion,
        purpose: "tournament",
        tournament: id,
        fixture: fixture.key,
        players: this.playersOf(fixture.players),
        terms: { ...(isShowpiece && { audience: "screen" }), ...terms, ...own },
      };
      for (const entrant of fixture.players) if (!canPlay(players[+entrant]!)) free.delete(entrant);
    }
  }

  /** Up to `limit` matches that have lost their place, or were set aside and have it again. Those in play come first. */
  misplaced(limit: number): MatchRecord[] {
    const open = this.#own(this.#store.matches.open()).filter((match) => !this.#hasPlace(match));
    return [...open.slice(0, limit), ...this.progress.misplaced(this.record, limit - open.length)];
  }

  #candidates(isReady: Question): ReadyFixture[] {
    return this.record.oneByOne ? this.#nextAlone(isReady) : this.state.ready;
  }

  /** None while a match is on. One that lacks a bot lets the others go first, so that the room is not kept waiting. */
  #nextAlone(isReady: Question): ReadyFixture[] {
    const stored = this.#stored().filter((match) => match.status !== "queued" || !this.#isHeld(stageOf(match)));
    if (stored.some(({ status, players }) => status !== "queued" || players.every(isReady))) return [];
    const { ready } = this.state;
    const there = this.#entrantsWho(isReady);
    const complete = ready.find((one) => one.players.every((entrant) => there.has(entrant)) && this.#isDue(one));
    const next = complete ?? (stored.length > 0 ? undefined : ready.find((one) => this.#isDue(one)));
    return next ? [next] : [];
  }

  /** The matches of the fixtures that have no result yet. */
  #stored(): MatchRecord[] {
    const { matches } = this.#store;
    return this.#own([...matches.open(), ...matches.unshown()]).filter((match) => this.#hasPlace(match));
  }

  #own(matches: MatchRecord[]): MatchRecord[] {
    return matches.filter(({ tournament }) => tournament === this.record.id);
  }

  #entrantsWho(holds: Question): Set<string> {
    return new Set(this.record.spec.entrants.filter((entrant) => holds(this.record.players[+entrant]!)));
  }

  #hasPlace({ fixture }: MatchRecord): boolean {
    return !this.record.cancelled && placeOfKey(this.state.stages, fixture!).fixture !== undefined;
  }

  #isDue({ key, stage }: ReadyFixture): boolean {
    return !this.#isHeld(stage) && !this.matchOf(key);
  }

  #isHeld(stage: number): boolean {
    const { waitForGo, released, heldAgain } = this.record;
    return waitForGo && (stage >= released || heldAgain.includes(stage));
  }

  #isFinal({ stage }: ReadyFixture): boolean {
    const { stages } = this.state;
    return stages[stage]!.side === "final" || (stage === stages.length - 1 && stages[stage]!.contests.length === 1);
  }

  /** A match that is played again gets a new seed, since its bots have seen the old one, unless others share it. */
  #seedOf(fixture: ReadyFixture): string {
    const [seed, attempts] = [seedOf(this.record.spec, fixture), this.progress.attemptsAt(fixture.key)];
    return attempts === 0 || fixture.sharesSeed ? seed : hashOf(`${attempts}:${seed}`).slice(0, 32);
  }
}

const stageOf = ({ fixture }: MatchRecord) => numbersOfKey(fixture!).stage - 1;

/** Each once, in the order in which they come. */
export function entrantsOf(fixtures: readonly ReadyFixture[]): string[] {
  const entrants = new Set<string>();
  for (const { players } of fixtures) for (const entrant of players) entrants.add(entrant);
  return [...entrants];
}
