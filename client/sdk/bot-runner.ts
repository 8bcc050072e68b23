import seedrandom from "seedrandom";
import type { Game } from "../../shared/games/game.ts";
import { knownTo, modelOf } from "../../shared/games/model.ts";
import type { Answer, Start, Turn } from "../../shared/protocol/bot.ts";
import type { Bot, Context, Debug } from "./bot.ts";
import { gatherDebug } from "./gather-debug.ts";

/** Gives a match's rules when a bot first asks for its model, or throws the reason why it cannot. */
export type FindRules = (start: Start) => Game;

/** A bot in one match: it keeps the memory, builds each turn's context, and gives the answer. */
export class BotRunner {
  readonly #bot: Bot;
  readonly #start: Start;
  readonly #onError: (error: unknown) => void;
  readonly #rules: FindRules;
  readonly #memory = {};
  readonly #random: () => number;

  /** A turn on which the bot throws is reported to `onError`, and idles. */
  constructor(bot: Bot, start: Start, rules: FindRules, onError: (error: unknown) => void) {
    this.#bot = bot;
    this.#start = start;
    this.#onError = onError;
    this.#rules = rules;
    this.#random = seedrandom.alea(start.botSeed);
  }

  async answer({ id, round, view, deadlineMs, bankMs }: Turn, arrivedAt = performance.now()): Promise<Answer> {
    const { seat, players, setup } = this.#start;
    const notes: Debug[] = [];
    let models = 0;
    const context: Context = {
      seat,
      players,
      setup,
      round,
      memory: this.#memory,
      random: this.#random,
      timeLeftMs: () => Math.max(0, arrivedAt + deadlineMs + bankMs - performance.now()),
      budgetLeft: () => Infinity,
      debug: (note) => notes.push(typeof note === "object" && note !== null ? note : { text: String(note) }),
      model: () => modelOf(this.#rules(this.#start), knownTo(this.#start, round, view, models++)),
    };
    let action: unknown = null;
    try {
      action = (await this.#bot.act(view, context)) ?? null;
    } catch (error) {
      this.#onError(error);
    }
    return notes.length > 0 ? { id, action, debug: gatherDebug(notes) } : { id, action };
  }
}
