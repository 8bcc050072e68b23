import { LogBuffer } from "../../../shared/match/notes.ts";
import type { Answer, FromBot, MatchMessage, Start, Turn } from "../../../shared/protocol/bot.ts";
import type { BotListener } from "../process/bot-process.ts";

/** A bot in one match, in this process or another. */
export interface RunningBot {
  send(message: MatchMessage): void;
  close?(): unknown;
}

/** Output is gathered for this long, as the server limits the rate of messages. */
const LOG_MS = 50;

export type StartBot = (listener: BotListener, start: Start) => RunningBot;

/** Keeps a bot and its memory through one match, however often the connection or the server goes. */
export class SeatKeeper {
  readonly match: string;
  /** The way to the server over the present connection. */
  say: (message: FromBot) => void = () => {};
  readonly #bot: RunningBot;
  #turn: Turn | undefined;
  #mistakenTurn: Turn | undefined;
  #answer: Answer | undefined;
  /** Since the latest turn. */
  #log = new LogBuffer();
  #logTimer: NodeJS.Timeout | undefined;
  #exit: string | undefined;

  constructor(start: Start, startBot: StartBot) {
    this.match = start.match;
    const listener: BotListener = {
      answer: (answer) => {
        if (answer.id === this.#turn?.id) this.#answer ??= answer;
        this.#sendLog();
        // What follows a late answer is of another round, which has its own room.
        if (answer.id !== this.#turn?.id) this.#log = new LogBuffer();
        this.say(answer);
      },
      log: (text) => {
        this.#log.add({ text });
        this.#logTimer ??= setTimeout(() => this.#sendLog(), LOG_MS).unref();
      },
      mistake: (why) => {
        // One for each turn is enough, however many lines the bot prints.
        if (this.#mistakenTurn !== this.#turn) this.say({ type: "mistake", why });
        this.#mistakenTurn = this.#turn;
      },
      exit: (why) => {
        this.#exit = why;
        this.#reportExit();
      },
    };
    this.#bot = startBot(listener, start);
    this.#bot.send(start);
  }

  hear(message: MatchMessage): void {
    if (message.type === "start") return this.#reportExit();
    this.#sendLog();
    if (message.type === "turn") {
      if (message.round === this.#turn?.round) return this.#answer && this.say(this.#answer);
      this.#turn = message;
      this.#answer = undefined;
      this.#log = new LogBuffer();
    }
    this.#bot.send(message);
  }

  close(): void {
    this.say = () => {};
    this.#bot.close?.();
  }

  #sendLog(): void {
    if (!this.#logTimer) return;
    clearTimeout(this.#logTimer);
    this.#logTimer = undefined;
    const { text, cut } = this.#log.take();
    if (text || cut) this.say({ type: "log", text, cut, round: this.#turn?.round });
  }

  #reportExit(): void {
    if (this.#exit === undefined) return;
    this.#sendLog();
    this.say({ type: "exit", why: this.#exit });
  }
}
