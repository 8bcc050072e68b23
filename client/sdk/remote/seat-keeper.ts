import { NOTE_LIMIT } from "../../../shared/match/notes.ts";
import type { Answer, FromBot, MatchMessage, Start, Turn } from "../../../shared/protocol/bot.ts";
import type { BotListener } from "../process/bot-process.ts";

/** A bot in one match, in this process or another. */
export interface RunningBot {
  send(message: MatchMessage): void;
  close?(): unknown;
}

export type StartBot = (listener: BotListener, start: Start) => RunningBot;

/** Keeps a bot and its memory through one match, however often the connection or the server goes. */
export class SeatKeeper {
  readonly match: string;
  /** The way to the server over the present connection. */
  say: (message: FromBot) => void = () => {};
  readonly #bot: RunningBot;
  #turn: Turn | undefined;
  #answer: Answer | undefined;
  #log = "";
  #exit: string | undefined;

  constructor(start: Start, startBot: StartBot) {
    this.match = start.match;
    const listener: BotListener = {
      answer: (answer) => {
        if (answer.id === this.#turn?.id) this.#answer ??= answer;
        this.#sendLog();
        this.say(answer);
      },
      log: (text) => {
        this.#log += text.slice(0, NOTE_LIMIT - this.#log.length);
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
    }
    this.#bot.send(message);
  }

  close(): void {
    this.say = () => {};
    this.#bot.close?.();
  }

  #sendLog(): void {
    if (this.#log) this.say({ type: "log", text: this.#log });
    this.#log = "";
  }

  #reportExit(): void {
    if (this.#exit === undefined) return;
    this.#sendLog();
    this.say({ type: "exit", why: this.#exit });
  }
}
