import { totalmem } from "node:os";
import { type BotCode, sizeOf } from "../../../shared/code/bot-code.ts";
import type { LanguageName } from "../../../shared/code/languages.ts";
import { inOneLine, placeOf } from "../../../shared/code/problem.ts";
import { messageOf } from "../../../shared/errors.ts";
import type { MatchMessage } from "../../../shared/protocol/bot.ts";
import type { Jail } from "../../sandbox/jail/jail.ts";
import type { JailedProcess } from "../../sandbox/jail/jailed-process.ts";
import { capsOf, DISK_MB, POOL_SHARE } from "../../sandbox/jail/limits.ts";
import { capOutput } from "../../sandbox/jail/output-cap.ts";
import { MB } from "../../sandbox/limits.ts";
import { MemoryPool, type Share } from "../../sandbox/memory-pool.ts";
import { HostError, Seat } from "../referee/seat.ts";
import { ProcessSeat } from "./process-seat.ts";

type JailOf = (language: LanguageName) => Jail | Promise<Jail>;

/** After so many turns with no answer, a bot is asked where it is. One that is merely late would have moved on. */
const STUCK_TURNS = 2;

/** A container may have less than its machine. */
const memoryBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);

const sharedPool = new MemoryPool(memoryBytes * POOL_SHARE);

/** A hand-in in the jail: a process like any other, which runs only while its clock does. */
export class JailSeat extends Seat {
  readonly timed = true;
  readonly #jailOf: JailOf;
  readonly #code: BotCode;
  readonly #bytes: number;
  readonly #share: Share;
  /** What it is told before it has started. */
  readonly #early: MatchMessage[] = [];
  #running: { jailed: JailedProcess; seat: ProcessSeat; renewOutput(): void } | undefined;
  #silentTurns = 0;
  #stuckAt: string | undefined;
  #isClosed = false;

  /** The seats of a match must be given one `match`, as they share its room in memory. */
  constructor(jailOf: JailOf, match: object, code: BotCode, pool = sharedPool) {
    super();
    this.#jailOf = jailOf;
    this.#code = code;
    const { memoryMb, kernelMb } = capsOf(code);
    this.#bytes = (memoryMb + DISK_MB + kernelMb) * MB + sizeOf(code);
    this.#share = pool.join(match, this.#bytes);
  }

  override async ready(): Promise<void> {
    const jailed = await this.#start().catch((error) => {
      throw new HostError(`A bot could not be started: ${messageOf(error)}`);
    });
    if (!jailed || this.#isClosed) return jailed?.kill();
    const seat = new ProcessSeat({ command: "jail" }, () => jailed.child);
    seat.on("answer", (answer) => {
      this.#silentTurns = 0;
      this.#stuckAt = undefined;
      this.emit("answer", answer);
    });
    seat.on("log", (text) => this.emit("log", text));
    seat.on("mistake", (why) => this.emit("mistake", why));
    seat.on("problem", (problem) => {
      if (this.#silentTurns > STUCK_TURNS) this.#stuckAt = inOneLine(placeOf(problem, this.#code));
      this.emit("problem", problem);
    });
    seat.on("exit", (why) => this.emit("exit", jailed.breach ? `the jail ended it, as ${jailed.breach}` : why));
    this.#running = { jailed, seat, renewOutput: capOutput(jailed) };
    for (const message of this.#early) seat.send(message);
  }

  send(message: MatchMessage): void {
    if (this.#running) this.#running.seat.send(message);
    else this.#early.push(message);
  }

  override setClock(isRunning: boolean): void {
    if (!isRunning) return this.#running?.jailed.pause();
    if (this.#silentTurns++ === STUCK_TURNS) this.#running?.jailed.askWhere();
    this.#running?.renewOutput();
    this.#running?.jailed.resume();
  }

  override isReading(): boolean {
    return this.#running?.seat.isReading() ?? true;
  }

  override catchUp(): Promise<void> | undefined {
    return this.#running?.seat.catchUp();
  }

  override hint(): string | undefined {
    if (this.#running?.jailed.breach) return undefined;
    return this.#stuckAt ? `It was last seen at ${this.#stuckAt}.` : this.#running?.seat.hint();
  }

  override async close(): Promise<void> {
    this.#isClosed = true;
    // It has a moment to hear the result, as any process has.
    this.setClock(true);
    await this.#running?.seat.close();
    this.#share.leave();
  }

  async #start(): Promise<JailedProcess | undefined> {
    const jail = await this.#jailOf(this.#code.language);
    const compiled = await jail.compile(this.#code);
    await this.#share.hold(this.#bytes);
    return this.#isClosed ? undefined : jail.start(this.#code, compiled);
  }
}
