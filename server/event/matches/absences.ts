import type { Time } from "../../match/referee/time.ts";
import type { Player } from "../../store/match-record.ts";
import type { BotKey } from "../lobby/lobby.ts";
import { keyOf, type Players } from "../players.ts";
import type { Settings } from "../settings.ts";

/** After a restart, how long bots have to come back. */
const RETURN_MS = 30_000;

type Parts = { time: Time; settings: Settings; players: Players };

/** How long the bots that are called have been missed. One that a roll does not ask about starts afresh. */
export class Absences {
  readonly #parts: Parts;
  readonly #returnBy: number;
  readonly #givenUp = new Set<BotKey>();
  #excused: ReadonlySet<BotKey> = new Set();
  /** In this roll, and in the one before. */
  #missedSince = new Map<BotKey, number>();
  #missedBefore = new Map<BotKey, number>();
  #rollAt = 0;

  constructor(parts: Parts, isRestart: boolean) {
    this.#parts = parts;
    this.#returnBy = isRestart ? parts.time.now() + RETURN_MS : 0;
  }

  giveUpOn(bot: BotKey): void {
    this.#givenUp.add(bot);
  }

  expect(bot: BotKey): void {
    this.#givenUp.delete(bot);
  }

  /** `excused` bots are waited for however long they take. */
  beginRoll(excused: ReadonlySet<BotKey>): void {
    this.#excused = excused;
    this.#missedBefore = this.#missedSince;
    this.#missedSince = new Map();
    this.#rollAt = this.#parts.time.now();
  }

  /** Whether a player who is called, and is not there, has been waited for long enough. */
  isOverdue(player: Player, game: string, isResuming: boolean): boolean {
    const { players, settings } = this.#parts;
    const bot = keyOf(player, game)!;
    if (players.isRemoved(player) || this.#givenUp.has(bot)) return true;
    if (this.#excused.has(bot)) return false;
    const since = this.#missedBefore.get(bot) ?? this.#rollAt;
    this.#missedSince.set(bot, since);
    const { noShow, noShowMs } = settings.now;
    const hasWaited = noShow !== "wait" && this.#rollAt - since >= noShowMs;
    return this.#rollAt >= this.#returnBy && (isResuming || hasWaited);
  }
}
