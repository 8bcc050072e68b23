// The SDK's runner, with the calls and branches of the first release. An assignment is no step, so it may add those.
import seedrandom from "seedrandom";
import type { Bot, Context, Debug } from "../../../../client/sdk/bot.ts";
import type { knownTo, Model } from "../../../../shared/games/model.ts";
import type { Answer, Start, Turn } from "../../../../shared/protocol/bot.ts";

export type ModelMaker = (...turn: Parameters<typeof knownTo>) => Model;

/** A bot in one match: it keeps the memory, builds each turn's context, and gives the answer. */
export class BotRunner {
  /** The latest turn's calls of `debug`, and for each the robot whose controller made it. */
  notes: Debug[] = [];
  speakers: ({ id?: number } | undefined)[] = [];
  readonly #bot: Bot;
  readonly #start: Start;
  readonly #loadRules: () => ModelMaker;
  readonly #onError: (error: unknown) => void;
  readonly #budgetLeft: () => number;
  readonly #memory = {};
  readonly #random: () => number;

  /** A turn on which the bot throws is reported to `onError`, and idles. */
  constructor(
    bot: Bot,
    start: Start,
    loadRules: () => ModelMaker,
    onError: (error: unknown) => void,
    budgetLeft = () => Infinity,
  ) {
    this.#bot = bot;
    this.#start = start;
    this.#loadRules = loadRules;
    this.#onError = onError;
    this.#budgetLeft = budgetLeft;
    this.#random = seedrandom.alea(start.botSeed);
  }

  async answer({ id, round, view, deadlineMs, bankMs }: Turn, arrivedAt = performance.now()): Promise<Answer> {
    const { seat, players, setup } = this.#start;
    const notes: Debug[] = [];
    this.notes = notes;
    this.speakers = [];
    let models = 0;
    const context: Context = {
      seat,
      players,
      setup,
      round,
      memory: this.#memory,
      random: this.#random,
      timeLeftMs: () => Math.max(0, arrivedAt + deadlineMs + bankMs - performance.now()),
      budgetLeft: this.#budgetLeft,
      debug: (note, speaker?: { id: number }) => {
        this.speakers[notes.length] = speaker;
        return notes.push(typeof note === "object" && note !== null ? note : { text: String(note) });
      },
      model: () => this.#loadRules()(this.#start, round, view, models++),
    };
    let action: unknown = null;
    try {
      action = (await this.#bot.act(view, context)) ?? null;
    } catch (error) {
      this.#onError(error);
    }
    return notes.length > 0 ? { id, action, debug: merge(notes) } : { id, action };
  }
}

function merge(notes: Debug[]): Debug {
  return {
    text: notes.flatMap(({ text }) => text ?? []).join("\n"),
    dots: notes.flatMap(({ dots }) => dots ?? []),
    lines: notes.flatMap(({ lines }) => lines ?? []),
  };
}
