import { AnswerIds } from "../../../shared/protocol/answer-ids.ts";
import { MESSAGE_LIMIT } from "../../../shared/protocol/bot.ts";
import { log } from "../link.ts";
import type { Stop } from "../messages.ts";
import { COSTS } from "./limits.ts";

const SILENCE = 'Print one line, {"id":…,"action":…}, for each turn, and flush stdout after it.';

/** Sorts what a program writes into its answers and its log, as the pipes of a process are sorted. */
export class Output {
  readonly ids = new AnswerIds();
  readonly #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  readonly #charge: (instructions: number) => void;
  /** The line of stdout that is not finished, or `undefined` while one that is too long is passed over. */
  #line: string | undefined = "";
  #turn: { id?: number | undefined; answer?: string; flaw?: Stop } = {};

  constructor(charge: (instructions: number) => void) {
    this.#charge = charge;
  }

  /** The line that answers the open turn, once there is one. */
  get answer(): string | undefined {
    return this.#turn.answer;
  }

  open(id: number | undefined): void {
    this.#turn = { id };
  }

  /** Why a program that waits for more has not answered. */
  whySilent(): Stop {
    return this.#turn.flaw ?? unanswered(SILENCE);
  }

  write(stream: "stdout" | "stderr", bytes: Uint8Array): void {
    this.#charge(COSTS.textByte * bytes.length);
    const text = this.#decoders[stream].decode(bytes, { stream: true });
    if (stream === "stderr") return void log(text);
    for (let from = 0; from < text.length; ) {
      const to = text.indexOf("\n", from) + 1 || text.length;
      this.#extendLine(text.slice(from, to));
      if (text[to - 1] === "\n") this.#endLine();
      from = to;
    }
  }

  /** The program has ended. */
  flush(): void {
    if (this.#line) this.#endLine();
  }

  #extendLine(text: string): void {
    if (this.#line === undefined) return;
    this.#line += text;
    if (this.#line.length <= MESSAGE_LIMIT) return;
    this.#line = undefined;
    this.#turn.flaw = { cause: "size", isFatal: false };
  }

  #endLine(): void {
    const line = this.#line ?? "";
    this.#line = "";
    const { answer, mistake, isLog } = this.ids.read(line.trimEnd());
    if (mistake) this.#turn.flaw = unanswered(mistake);
    if (answer && answer.id === this.#turn.id) this.#turn.answer ??= line;
    if (isLog && line) log(line);
    this.#charge(COSTS.line);
  }
}

function unanswered(advice: string): Stop {
  return { cause: "other", message: `it waited for its next turn without answering. ${advice}`, isFatal: false };
}
