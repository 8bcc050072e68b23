import { quote } from "../input.ts";
import { parseJson } from "../json.ts";
import { type Answer, readAnswer, type Turn } from "./bot.ts";

const NO_ID = 'An answer has no id: answer each turn with {"id":…,"action":…}.';

/** A line that was meant as an answer, whether or not it is one. */
const ATTEMPT = /^\s*\{.*\baction["']?\s*[:=]/;
const NOT_JSON = "An answer is not valid JSON:";

/** More than a bot is ever sent before it has answered the first of them. */
const KEPT_IDS = 100;

/** Checks a bot's answers against the turns that it was sent, at the end of its pipe or socket. */
export class AnswerIds {
  #turn: Pick<Turn, "id" | "round"> | undefined;
  #first: number | undefined;
  #answered = 0;
  /** The latest turns' ids, which have gaps where seats take turns. */
  #recent: number[] = [];
  /** The round is also the id of the turn before, so without this such a bot would seem to be late every time. */
  #givesRounds = false;

  /** The id of the latest turn, or 0. */
  get latest(): number {
    return this.#turn?.id ?? 0;
  }

  sent({ id, round }: Turn): void {
    this.#turn = { id, round };
    if (this.#recent.push(id) > 2 * KEPT_IDS) this.#recent = this.#recent.slice(KEPT_IDS);
    this.#first = Math.min(this.#first ?? id, id);
    // A server that lost its last rounds sends them again.
    this.#answered = Math.min(this.#answered, id - 1);
  }

  /** How many turns have been sent since the one with this id. */
  turnsAfter(id: number): number {
    return this.#recent.length - 1 - this.#recent.findLastIndex((sent) => sent <= id);
  }

  /** Whether a turn with this id was ever sent. */
  has(id: unknown): id is number {
    return typeof id === "number" && Number.isInteger(id) && id >= (this.#first ?? 1) && id <= this.latest;
  }

  /** Sorts a line of a program's stdout. One that is a mistake may be for the log as well. */
  read(line: string): { answer?: Answer; mistake?: string; isLog: boolean } {
    const message = line.includes('"id"') ? parseJson(line.trim()) : undefined;
    const answer = readAnswer(message);
    if (answer) {
      const mistake = this.mistakeIn((message as { id: unknown }).id);
      return mistake ? { mistake, isLog: false } : { answer, isLog: false };
    }
    if (!ATTEMPT.test(line)) return { isLog: true };
    return { mistake: parseJson(line) ? NO_ID : `${NOT_JSON} ${line.slice(0, 60)}`, isLog: true };
  }

  /** A sentence for the bot's author, if the answer with this id is no answer to a turn. */
  mistakeIn(id: unknown): string | undefined {
    if (id === undefined) return NO_ID;
    const latest = this.#turn;
    const wrong = (cause: string) =>
      `An answer has the id ${quote(id)}, ${cause}${latest ? `: give the turn's id, ${latest.id}` : ""}.`;
    if (!latest) return wrong("but no turn has been sent yet");
    if (typeof id !== "number") return wrong(typeof id === "string" ? "which is text" : "which is no number");
    const isAwaited = this.has(id) && id > this.#answered;
    const isRound = id === 0 || (id === latest.round && id !== this.#answered);
    this.#givesRounds = id <= latest.round && (this.#givesRounds || (isRound && !isAwaited));
    if (this.#givesRounds) return wrong("which is the round");
    if (!this.has(id)) return wrong("which no turn has had");
    if (!isAwaited && id < latest.id) return wrong("which is that of an earlier turn");
    this.#answered = id;
    return undefined;
  }
}
