import { isOfficial } from "../../../shared/event/views.ts";
import { runsBots } from "../../match/needs.ts";
import type { Challenge } from "../../store/challenges.ts";
import type { Store } from "../../store/store.ts";
import { keysOf } from "../players.ts";
import type { Tournament } from "../tournaments/tournament.ts";
import { type Challenges, openMatchesOf } from "./challenges.ts";
import { type HoldUpParts, HoldUps } from "./hold-ups.ts";

/** A hand-in's attempt at a boss plays several matches at once, while fewer challenges' matches than this are in play. */
const SIDE_BY_SIDE = 4;
const TURNED_OFF = "The organiser turned challenges off.";

type Parts = HoldUpParts & { store: Store; challenges: Challenges };

/** Starts the matches of challenges, with what the `Queue` has left. It runs after that, and before the ladder. */
export class ChallengeQueue {
  readonly holdUps: HoldUps;
  readonly #parts: Parts;
  /** By challenger. Whoever has gone longest without a start goes first, however many another has queued. */
  readonly #startedAt = new Map<number, number>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.holdUps = new HoldUps(parts);
  }

  run(tournaments: readonly Tournament[]): void {
    const { store, running } = this.#parts;
    if (running.list().some(({ match, needs, pause }) => isOfficial(match) && runsBots(needs) && !pause)) {
      this.#giveWay();
    }
    for (const challenge of store.challenges.open()) this.#keepUp(challenge);
    const turnOf = ({ entrant }: Challenge) => this.#startedAt.get(entrant) ?? -1;
    const open = store.challenges.open().sort((a, b) => turnOf(a) - turnOf(b));
    this.holdUps.beginReview(open.length > 0 ? tournaments : []);
    this.#start(open);
  }

  /** The bots that the server runs for a challenge would slow those that it runs for an official match. */
  #giveWay(): void {
    const { matches, running } = this.#parts;
    this.holdUps.giveWay();
    for (const { id, match, needs } of running.list()) {
      if (!match.challenge || !runsBots(needs)) continue;
      // A connected bot has to be told that its match is over.
      if (needs.hasRemoteBot) matches.void(id, "It gave way to a tournament or to the organiser's match.");
      else running.putAside(id);
    }
  }

  /** Gives an attempt its next matches, or ends a challenge that may no longer be played. */
  #keepUp(challenge: Challenge): void {
    const { settings, players, matches, running, challenges } = this.#parts;
    const isInPlay = this.#isInPlay(challenge);
    const maySpread = isInPlay && keysOf(challenge).length === 0 && this.#isQuiet();
    if (players.removedSeats(challenge.players).length > 0) this.#callOff(challenge, "Its entrant was removed.");
    else if (settings.now.challenges) challenges.topUp(challenge, maySpread ? SIDE_BY_SIDE : 1);
    else if (!isInPlay) this.#callOff(challenge, TURNED_OFF);
    else for (const id of openMatchesOf(challenge)) if (!running.get(id)) matches.void(id, TURNED_OFF);
  }

  /** Hundreds may end together, so each takes from the review's time, and the rest are left for the next. */
  #callOff(challenge: Challenge, why: string): void {
    const { queue, challenges } = this.#parts;
    if (queue.slice.isOver) return;
    queue.slice.noteStart();
    challenges.callOff(challenge, why);
  }

  #isQuiet(): boolean {
    return this.#parts.running.list().filter(({ match }) => match.challenge).length < SIDE_BY_SIDE;
  }

  #isInPlay(challenge: Challenge): boolean {
    return openMatchesOf(challenge).some((id) => this.#parts.running.get(id));
  }

  /** Each challenger has one challenge in play at a time. */
  #start(open: readonly Challenge[]): void {
    const { time, players, matches, running, queue } = this.#parts;
    const served = new Set(open.filter((one) => this.#isInPlay(one)).map(({ entrant }) => entrant));
    let isFull = false;
    for (const challenge of open) {
      for (const match of openMatchesOf(challenge).flatMap((id) => (running.get(id) ? [] : matches.find(id)))) {
        const holdUp = this.holdUps.check(match);
        if (holdUp?.isOverdue) {
          this.#callOff(challenge, `It waited too long. ${holdUp.why}`);
          break;
        }
        if (holdUp && !holdUp.keepsBots) continue;
        if (served.has(challenge.entrant) && !(this.#isInPlay(challenge) && this.#isQuiet())) continue;
        // Nobody jumps the queue for room, or those with one contained bot could keep out one that has two.
        if (isFull && players.needsOf(match).localBots > 0) continue;
        if (!running.hasRoomFor(match)) isFull = true;
        else if (holdUp || queue.slice.isOver) for (const bot of keysOf(match)) queue.reserved.add(bot);
        else {
          queue.start(match);
          this.#startedAt.set(challenge.entrant, time.now());
          served.add(challenge.entrant);
        }
      }
    }
  }
}
