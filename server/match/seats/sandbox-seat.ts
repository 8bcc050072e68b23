import { messageOf } from "../../../shared/errors.ts";
import { callGame } from "../../../shared/games/failure.ts";
import type { Game } from "../../../shared/games/game.ts";
import { parseJson } from "../../../shared/json.ts";
import { type MatchMessage, readAnswer, type Start, type Turn } from "../../../shared/protocol/bot.ts";
import { explain, lineOf } from "../../sandbox/explain.ts";
import { BLOCK_STEPS, MOST_STEPS, STOPS_ALLOWED, TURN_STEPS } from "../../sandbox/limits.ts";
import { loadInto } from "../../sandbox/load.ts";
import type { Stop } from "../../sandbox/messages.ts";
import { Thread } from "../../sandbox/thread.ts";
import { Seat, type SeatAnswer } from "../referee/seat.ts";

/** After these, nothing of the bot's state can be kept. */
const FATAL: Stop["cause"][] = ["memory", "backstop", "crash"];

type PlayedTurn = Omit<SeatAnswer, "id" | "budget"> & { used: number };

/** Submitted code, in QuickJS on a thread of its own. */
export class SandboxSeat extends Seat {
  readonly timed = false;
  readonly #game: Game;
  readonly #source: string;
  #start: Start | undefined;
  #thread: Thread | undefined;
  #stops = 0;
  #isClosed = false;

  constructor(game: Game, source: string) {
    super();
    this.#game = game;
    this.#source = source;
  }

  send(message: MatchMessage): void {
    if (message.type === "start") this.#start ??= message;
    if (message.type === "turn" && !this.#isClosed)
      void this.#answer(message).catch((error) => this.emit("fail", error));
  }

  override async close(): Promise<void> {
    this.#isClosed = true;
    await this.#discardThread();
  }

  async #answer(turn: Turn): Promise<void> {
    const steps = TURN_STEPS * callGame("budgetScale()", () => this.#game.budgetScale?.(turn.view) ?? 1);
    const allowed = Math.round(Math.min(steps, MOST_STEPS) / BLOCK_STEPS) * BLOCK_STEPS;
    const { used, ...answer } = await this.#play(turn, allowed).catch(async (error): Promise<PlayedTurn> => {
      await this.#discardThread();
      return { used: 0, stopped: `the bot did not load. ${messageOf(error)}` };
    });
    this.#stops = answer.stopped === undefined ? 0 : this.#stops + 1;
    if (this.#stops === STOPS_ALLOWED) await this.#discardThread();
    if (!this.#isClosed) this.emit("answer", { ...answer, id: turn.id, budget: { used, allowed } });
  }

  async #play(turn: Turn, allowed: number): Promise<PlayedTurn> {
    if (this.#stops >= STOPS_ALLOWED) {
      return { used: 0, stopped: `after ${STOPS_ALLOWED} stopped turns in a row, the bot idles for the match.` };
    }
    // The bot's clock counts steps, so its time is its budget.
    const json = JSON.stringify({ ...turn, deadlineMs: allowed / BLOCK_STEPS, bankMs: 0 });
    const thread = this.#thread ?? (await this.#load());
    const outcome = await thread.ask({ type: "play", turn: json, allowed });
    if ("text" in outcome) {
      const { action, debug } = readAnswer(parseJson(outcome.text)) ?? {};
      return { used: outcome.used, action, debug };
    }
    const { stop } = outcome;
    const line = lineOf(stop);
    const stopped = `the bot was stopped${line ? ` near line ${line}` : ""}: ${explain(stop, allowed)}.`;
    if (!FATAL.includes(stop.cause)) return { used: outcome.used, stopped };
    await this.#discardThread();
    return { used: outcome.used || allowed, stopped: `${stopped} It starts afresh, with an empty memory.` };
  }

  async #load(): Promise<Thread> {
    const thread = new Thread((text) => this.emit("log", text));
    this.#thread = thread;
    await loadInto(thread, this.#source, this.#start!);
    return thread;
  }

  async #discardThread(): Promise<void> {
    const thread = this.#thread;
    await thread?.close();
    this.#thread = undefined;
  }
}
