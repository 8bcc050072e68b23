import type { BotCode } from "../../../shared/code/bot-code.ts";
import { CodeError, inOneLine, type Problem, placeOf, withFullStop } from "../../../shared/code/problem.ts";
import { messageOf } from "../../../shared/errors.ts";
import { callGame } from "../../../shared/games/failure.ts";
import type { Game } from "../../../shared/games/game.ts";
import { parseJson } from "../../../shared/json.ts";
import type { MatchSpec } from "../../../shared/match/spec.ts";
import { type MatchMessage, readAnswer, type Start, type Turn } from "../../../shared/protocol/bot.ts";
import { explain } from "../../sandbox/explain.ts";
import { MOST_TURN_MS, STOPS_ALLOWED, TURN_MS } from "../../sandbox/limits.ts";
import type { Runtime } from "../../sandbox/runtime.ts";
import { Sandbox } from "../../sandbox/sandbox.ts";
import { runtimeOf } from "../languages.ts";
import { HostError, Seat, type SeatAnswer } from "../referee/seat.ts";

type PlayedTurn = Omit<SeatAnswer, "id" | "budget"> & { used: number };

/** A hand-in that is counted, on a thread of its own. */
export class SandboxSeat extends Seat {
  readonly timed = false;
  /** It may have to wait for memory, and its thread has a watchdog. */
  override readonly hungAfterMs = Infinity;
  readonly #game: Pick<Game, "budgetScale">;
  readonly #code: BotCode;
  readonly #rulesScript: string;
  readonly #factor: number;
  readonly #runtime: Runtime;
  readonly #sandbox: Sandbox;
  #start: Start | undefined;
  /** What the bot is to be told before its next turn. */
  #news: string[] = [];
  /** Loading would fail in the same way each time. */
  #loadError: CodeError | undefined;
  #stops = 0;
  #isClosed = false;

  /** The seats of a match must be given one `spec`, as they share its room in memory. */
  constructor(
    game: Pick<Game, "budgetScale">,
    spec: Pick<MatchSpec, "budgetFactor">,
    code: BotCode,
    rulesScript: string,
  ) {
    super();
    this.#game = game;
    this.#code = code;
    this.#rulesScript = rulesScript;
    this.#factor = spec.budgetFactor ?? 1;
    this.#runtime = runtimeOf(code);
    this.#sandbox = new Sandbox(this.#runtime, code, spec, (text) => this.emit("log", text));
  }

  send(message: MatchMessage): void {
    // A match's id is not of its seed, so it must not reach the bot.
    if (message.type === "start") this.#start ??= { ...message, match: "sandbox" };
    if (message.type === "fault") this.#news.push(JSON.stringify(message));
    if (message.type === "turn" && !this.#isClosed)
      void this.#answer(message).catch((error) => this.#isClosed || this.emit("fail", error));
  }

  override async close(): Promise<void> {
    this.#isClosed = true;
    await this.#sandbox.close();
  }

  async #answer(turn: Turn): Promise<void> {
    const scale = callGame("budgetScale()", () => this.#game.budgetScale?.(turn.view) ?? 1);
    const deadlineMs = Math.round(Math.min(TURN_MS * scale, MOST_TURN_MS) * this.#factor);
    const allowed = deadlineMs * this.#runtime.perMs;
    // The bot's clock runs on its count, so its time is its budget.
    const { used, ...answer } = await this.#play({ ...turn, deadlineMs, bankMs: 0 }, allowed).catch((error) => {
      throw new HostError(messageOf(error));
    });
    this.#stops = answer.stopped === undefined ? 0 : this.#stops + 1;
    if (this.#stops === STOPS_ALLOWED) await this.#sandbox.close();
    if (!this.#isClosed) this.emit("answer", { ...answer, id: turn.id, budget: { used, allowed } });
  }

  async #play(turn: Turn, allowed: number): Promise<PlayedTurn> {
    const news = this.#news.splice(0);
    if (this.#stops >= STOPS_ALLOWED) {
      return { used: 0, stopped: `after ${STOPS_ALLOWED} stopped turns in a row, the bot idles for the match.` };
    }
    if (!this.#sandbox.isLoaded && !this.#loadError) await this.#load();
    if (this.#loadError) {
      const { message, problems } = this.#loadError;
      return { used: 0, stopped: `the bot did not load. ${inOneLine(message)}`, error: problems[0] };
    }
    const isProfiled = this.listenerCount("costs") > 0;
    const request = { type: "play", id: turn.id, news, turn: JSON.stringify(turn), allowed, isProfiled } as const;
    const { used, stop, answer = "", debug, error, costs } = await this.#sandbox.play(request);
    if (costs) this.emit("costs", costs);
    if (!stop)
      return {
        ...readAnswer(parseJson(answer)),
        ...(debug && { debug: parseJson(debug) }),
        ...(error && { error }),
        used,
      };
    const problem = explain(stop, this.#runtime, allowed);
    const sequel = stop.isFatal ? " It starts afresh, with an empty memory." : "";
    return { used, stopped: `${this.#tellOf(problem)}${sequel}`, error: problem };
  }

  async #load(): Promise<void> {
    await this.#sandbox.load(JSON.stringify(this.#start), this.#rulesScript).catch((error) => {
      if (!(error instanceof CodeError)) throw error;
      this.#loadError = error;
    });
  }

  #tellOf(problem: Problem): string {
    const place = inOneLine(placeOf(problem, this.#code));
    return `the bot was stopped${place && ` at ${place}`}: ${withFullStop(inOneLine(problem.message))}`;
  }
}
