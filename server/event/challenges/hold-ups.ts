import { runsBots } from "../../match/needs.ts";
import type { Time } from "../../match/referee/time.ts";
import type { MatchRecord, Player } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { BotKey } from "../lobby/lobby.ts";
import type { Matches } from "../matches/matches.ts";
import type { Queue } from "../matches/queue.ts";
import type { RunningMatches } from "../matches/running-matches.ts";
import { keyOf, keysOf, type Players } from "../players.ts";
import type { Settings } from "../settings.ts";
import type { Tournament } from "../tournaments/tournament.ts";

/** After an official match, the next one of its tournament may be about to start. */
export const GIVE_WAY_MS = 2000;
/** After a challenge, the ladder has this long to take a connected bot, so that challenges cannot keep one off it. */
export const LADDER_FIRST_MS = 5000;
/** How long a challenge waits for a bot that is not there, and for one that is taken. */
export const PATIENCE_MS = { absent: 30_000, busy: 600_000 };
/** There is no review while play is paused, and that time does not count as waiting. */
const LONGEST_STEP_MS = 1000;

/** With `keepsBots`, the ladder gives the match's bots nothing new, or two busy ones might never be free together. */
type HoldUp = { why: string; patienceMs: number; keepsBots?: boolean };

export type HoldUpParts = {
  store: Store;
  time: Time;
  settings: Settings;
  players: Players;
  matches: Matches;
  running: RunningMatches;
  queue: Queue;
};

/** Why each match of a challenge cannot start, and for how long that has been so. */
export class HoldUps {
  readonly #parts: HoldUpParts;
  /** By match: in this review, and in the one before. */
  #now = new Map<string, HoldUp & { waitedMs: number }>();
  #before = this.#now;
  #reviewAt = 0;
  #stepMs = 0;
  #committed = new Set<BotKey>();
  #givesWayUntil = Number.NEGATIVE_INFINITY;
  readonly #ladderFirstUntil = new Map<BotKey, number>();

  constructor(parts: HoldUpParts) {
    this.#parts = parts;
    const { store, time, settings, matches } = parts;
    matches.on("change", (match) => {
      if (!match.challenge || !match.result || !settings.now.ladder) return;
      if (store.challenges.get(match.challenge.number).isOpen) return;
      for (const bot of keysOf(match)) this.#ladderFirstUntil.set(bot, time.now() + LADDER_FIRST_MS);
    });
  }

  /** As of the last review. */
  why(match: string): string | undefined {
    return this.#now.get(match)?.why;
  }

  giveWay(): void {
    this.#givesWayUntil = this.#parts.time.now() + GIVE_WAY_MS;
  }

  beginReview(tournaments: readonly Tournament[]): void {
    const now = this.#parts.time.now();
    [this.#before, this.#now] = [this.#now, new Map()];
    [this.#stepMs, this.#reviewAt] = [Math.min(now - this.#reviewAt, LONGEST_STEP_MS), now];
    this.#committed = new Set(
      tournaments.flatMap((one) => keysOf({ game: one.record.game, players: one.committed() })),
    );
  }

  check(match: MatchRecord): (HoldUp & { isOverdue: boolean }) | undefined {
    const holdUp = this.#find(match);
    if (!holdUp) return undefined;
    const last = this.#before.get(match.id);
    const waitedMs = last?.patienceMs === holdUp.patienceMs ? last.waitedMs + this.#stepMs : 0;
    this.#now.set(match.id, { ...holdUp, waitedMs });
    return { ...holdUp, isOverdue: waitedMs >= holdUp.patienceMs };
  }

  #find(match: MatchRecord): HoldUp | undefined {
    const { time, players, matches } = this.#parts;
    const obstacle = matches.obstacleOf(match);
    if (obstacle) return { why: obstacle, patienceMs: PATIENCE_MS.busy };
    const ofBots = match.players.flatMap((player) => this.#ofBot(player, match) ?? []);
    const [gravest] = ofBots.sort((a, b) => a.patienceMs - b.patienceMs || +!!a.keepsBots - +!!b.keepsBots);
    if (gravest && !gravest.keepsBots) return gravest;
    if (time.now() >= this.#givesWayUntil || !runsBots(players.needsOf(match))) return gravest;
    return { why: "It waits while a tournament or the organiser's match is in play.", patienceMs: Infinity };
  }

  #ofBot(player: Player, match: MatchRecord): HoldUp | undefined {
    const { time, players, running, queue } = this.#parts;
    const bot = keyOf(player, match.game);
    if (!bot) return undefined;
    const because = (it: string, patienceMs = PATIENCE_MS.busy) => {
      return { why: `The bot of ${players.namesOf([player])[0]} ${it}.`, patienceMs };
    };
    if (!players.isReady(player, match)) return because("is not connected", PATIENCE_MS.absent);
    if (this.#committed.has(bot)) return because("is in a tournament");
    const isLadderFirst = time.now() < (this.#ladderFirstUntil.get(bot) ?? 0);
    if (isLadderFirst || queue.reserved.has(bot)) return because("has another match to play first");
    const busyWith = running.withBot(bot)?.match;
    if (busyWith?.purpose === "ladder") return { ...because("is finishing a ladder match"), keepsBots: true };
    // Practice that nobody asked for ends for a challenge, as it does for the ladder.
    return busyWith && (busyWith.challenge || busyWith.purpose !== "practice")
      ? because("is in another match")
      : undefined;
  }
}
