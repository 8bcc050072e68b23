import seedrandom from "seedrandom";
import type { Start, Turn } from "../../../shared/protocol/bot.ts";
import type { CountedInstance } from "../counting/counted-instance.ts";
import { MB, STOPS_ALLOWED } from "../limits.ts";
import { claimMemory, log, nextRequest, reply } from "../link.ts";
import type { Stop, ThreadReply, ThreadRequest } from "../messages.ts";
import { type OwnFunction, Profile } from "../profile.ts";
import { INSTRUCTIONS_PER_MS, MEMORY_MB } from "./limits.ts";
import { Output } from "./output.ts";
import type { World } from "./world.ts";

/** Memory is claimed in such steps, as each claim waits for the server's main thread. */
const CLAIM_BYTES = 2 * MB;

const ASIDE_INSTRUCTIONS = 10_000_000;

/** A prime, so that no loop is always seen at the same place. */
const SAMPLE_INSTRUCTIONS = 200_003;

/** What differs from one language to the next. */
export type Program = {
  counted: Pick<CountedInstance, "left" | "charge" | "resetStack" | "watch">;
  /** Where it is now, in its author's files. It may throw. */
  where(): Pick<Stop, "file" | "line">;
  /** The author's functions that are running, innermost first. It may throw. */
  stack?(): OwnFunction[];
  /** It is about to go on, after its budget ran out in a turn that it had not answered. */
  onResume?(): void;
};

/**
 * The world of a program that reads turns from stdin. It runs only while a request is open. The request ends when it
 * waits for more input or has used its budget, and the program then stands still, just where it is, until the next.
 */
export class Turns implements World {
  readonly #output = new Output((instructions) => this.#program.counted.charge(instructions));
  readonly #random: seedrandom.PRNG;
  readonly #mostBytes: number;
  /** A module can trap as it is instantiated, before there is a program. */
  #program: Program = { counted: { left: 0, charge() {}, resetStack() {}, watch() {} }, where: () => ({}) };
  #request = nextRequest();
  /** The messages that it has not begun to read, and the rest of the one that it has. */
  #unread: string[] = [];
  #input = new Uint8Array();
  #spentBefore = 0;
  /** Since it last read a turn. */
  #overruns = 0;
  #claimedBytes = 0;
  #lacksMemory = false;
  #isAside = false;
  /** Of this request. */
  #profile: Profile | undefined;

  /** Waits for room for the memory that the program starts with. `mostBytes` is a limit that it sets itself. */
  constructor(memoryBytes: number, mostBytes = Infinity) {
    this.#mostBytes = mostBytes;
    this.mayHold(memoryBytes);
    const start = this.#request.type === "load" ? this.#request.start : undefined;
    this.#random = seedrandom.alea(`system:${start && (JSON.parse(start) as Start).botSeed}`);
    if (start) this.#unread.push(start);
  }

  /** Call this before any of the program's code runs. */
  begin(program: Program): void {
    this.#program = program;
    program.counted.left = this.#request.allowed;
  }

  read(mostBytes: number): Uint8Array {
    this.available(true);
    const bytes = this.#input.subarray(0, mostBytes);
    this.#input = this.#input.subarray(bytes.length);
    return bytes;
  }

  available(shouldWait: boolean): number {
    if (this.#input.length > 0) return this.#input.length;
    if (shouldWait && this.#unread.length === 0) {
      this.#pause(this.#request.type === "load" ? undefined : this.#output.whySilent());
    }
    const message = this.#unread.shift();
    if (message) this.#input = new TextEncoder().encode(`${this.#deliver(message)}\n`);
    return this.#input.length;
  }

  write(stream: "stdout" | "stderr", bytes: Uint8Array): void {
    this.#output.write(stream, bytes);
  }

  randomByte(): number {
    return this.#random.int32() & 255;
  }

  elapsed(): number {
    return this.#spentBefore + this.#request.allowed - this.#program.counted.left;
  }

  spent(): void {
    this.#checkNotAside();
    const isLate = this.#output.answer === undefined;
    // One that is stuck gets a fresh start for the last turn that it may miss.
    const isFatal = isLate && ++this.#overruns === STOPS_ALLOWED - 1;
    this.#pause({ cause: "budget", isFatal, ...(isLate && this.#where()) });
    if (isLate) this.#aside(() => this.#program.onResume?.());
  }

  mayHold(totalBytes: number): boolean {
    if (totalBytes > this.#mostBytes) return false;
    if (totalBytes > MEMORY_MB * MB) {
      if (!this.#lacksMemory) log(`The bot asked for more than its ${MEMORY_MB} MB of memory.\n`);
      this.#lacksMemory = true;
      return false;
    }
    if (totalBytes > this.#claimedBytes) {
      this.#claimedBytes = Math.ceil(totalBytes / CLAIM_BYTES) * CLAIM_BYTES;
      claimMemory(this.#claimedBytes);
    }
    return true;
  }

  /** An answer that it gave first still counts, and then the next turn hears of the end. */
  end(stop: Stop): never {
    this.#checkNotAside();
    const last: Stop = { ...(!stop.line && this.#where()), ...stop, ...(this.#lacksMemory && { cause: "memory" }) };
    this.#output.flush();
    for (;;) this.#pause(last);
  }

  #where(): ReturnType<Program["where"]> {
    return this.#aside(() => this.#program.where()) ?? {};
  }

  /** Calls into a program that stands still. That is free, but bounded, as the program may have wrecked itself. */
  #aside<T>(work: () => T): T | undefined {
    const { counted } = this.#program;
    const { left } = counted;
    this.#isAside = true;
    counted.left = ASIDE_INSTRUCTIONS;
    counted.resetStack();
    try {
      return work();
    } catch {
      return undefined;
    } finally {
      this.#isAside = false;
      counted.left = left;
    }
  }

  #checkNotAside(): void {
    if (this.#isAside) throw new Error("The program cannot be asked.");
  }

  /** `stop` counts only if there is no answer. */
  #pause(stop: Stop | undefined): void {
    const { counted } = this.#program;
    const { answer } = this.#output;
    const used = this.#request.allowed - Math.max(0, counted.left);
    const outcome: Omit<ThreadReply, "used"> = answer === undefined ? { stop } : { answer };
    reply({ used, ...outcome, costs: this.#profile?.costs });
    this.#spentBefore = this.elapsed();
    this.#open(nextRequest());
  }

  /** A program that is behind skips the turns that it has not begun to read. */
  #open(request: ThreadRequest): void {
    this.#request = request;
    this.#program.counted.left = request.allowed;
    this.#lacksMemory = false;
    if (request.type !== "play") return;
    this.#output.open(request.id);
    this.#unread = [...request.news, request.turn];
    if (!request.isProfiled || !this.#program.stack) return;
    if (!this.#profile) this.#beginSampling();
    this.#profile = new Profile();
  }

  #beginSampling(): void {
    let sampledAt = this.elapsed();
    this.#program.counted.watch(SAMPLE_INSTRUCTIONS, () => {
      if (this.#isAside) return;
      this.#profile?.addSample(this.#aside(() => this.#program.stack?.()) ?? [], this.elapsed() - sampledAt);
      sampledAt = this.elapsed();
    });
  }

  /** A turn's deadline is what is left of its budget when the program comes to read it. */
  #deliver(message: string): string {
    if (this.#request.type !== "play" || this.#unread.length > 0) return message;
    const turn = JSON.parse(message) as Turn;
    this.#output.ids.sent(turn);
    this.#overruns = 0;
    return JSON.stringify({ ...turn, deadlineMs: Math.floor(this.#program.counted.left / INSTRUCTIONS_PER_MS) });
  }
}
