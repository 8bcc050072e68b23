import { positive, Reader, unsigned, Writer } from "./binary.ts";
import { BY_LENGTH, costOf, costOfLocals } from "./costs.ts";
import { readValueType, TYPE } from "./features.ts";
import { Frame } from "./frame.ts";
import { EMPTY, type Instruction, OP, readInstruction } from "./instructions.ts";
import type { Indexes, Signature } from "./module.ts";
import { nanRemedy } from "./nans.ts";

/** What `rewrite` adds to a module: the indexes of two globals, and code that calls each of two hooks. */
export type Additions = { count: number[]; stack: number[]; callCheck: number[]; callGrow: number[] };

/** A function that is longer than this checks as it ends too, or a deep recursion could unwind for long unchecked. */
const LONG_BODY = 2000;
/** One that calls nothing and has a frame no larger than this needs no check of the stack. */
const SMALL_FRAME = 4096;

/**
 * Rewrites one function so that it counts. Each straight run of instructions is paid for at its end, in a local that
 * is copied to the global whenever control leaves the function. It is checked where functions and loops begin.
 */
export class FunctionCounter {
  readonly #reader: Reader;
  readonly #indexes: Indexes;
  readonly #added: Additions;
  readonly #declared: [count: number, type: number][];
  readonly #frame: Frame;
  readonly #out = new Writer();
  /** The locals that are added, by their use. */
  readonly #locals = new Map<string, number[]>();
  #localCount: number;
  /** The cost of the run so far. */
  #owed: number;
  #calls = false;

  constructor(body: Uint8Array, { params }: Signature, indexes: Indexes, added: Additions) {
    this.#reader = new Reader(body);
    this.#indexes = indexes;
    this.#added = added;
    this.#declared = this.#reader.list((reader) => [reader.unsigned(), readValueType(reader)]);
    this.#localCount = this.#declared.reduce((sum, [count]) => sum + count, params.length);
    this.#owed = costOfLocals(this.#localCount);
    this.#frame = new Frame(this.#localCount);
  }

  /** Gives the new body in two parts. `onInstruction` hears where each lay in the old body, and lies in the second. */
  rewrite(onInstruction: (from: number, to: number) => void): [head: Uint8Array, code: Uint8Array] {
    for (let previous = -1; !this.#reader.isDone; ) {
      const instruction = readInstruction(this.#reader, this.#indexes);
      const remedy = nanRemedy(previous, instruction.op);
      if (remedy) this.#out.add(remedy.code(this.#local(`float ${remedy.type}`, remedy.type)));
      onInstruction(instruction.from, this.#out.length);
      this.#owed += costOf(instruction.op);
      this.#translate(instruction);
      this.#frame.follow(instruction);
      previous = instruction.op;
    }
    const entry = this.#entry();
    const head = new Writer().add(unsigned(this.#declared.length));
    for (const [count, type] of this.#declared) head.add([...unsigned(count), type]);
    return [head.add(entry).bytes, this.#out.bytes];
  }

  #translate({ op, from, to, index }: Instruction): void {
    const out = this.#out;
    const copy = () => out.add(this.#reader.bytes, from, to);
    const settle = (isLeaving: boolean) => out.add(isLeaving ? this.#leave() : this.#pay());
    switch (op) {
      case OP.loop:
        settle(false);
        return void copy().add(this.#check());
      case OP.if:
      case OP.else:
        settle(false);
        break;
      case OP.br:
      case OP.brIf:
      case OP.brTable:
        settle(index === this.#frame.depth);
        break;
      case OP.end:
      case OP.delegate:
        settle(this.#frame.depth === 0);
        break;
      case OP.return:
      case OP.unreachable:
      case OP.throw:
      case OP.rethrow:
        settle(true);
        break;
      case OP.catch:
      case OP.catchAll:
        settle(false);
        return void copy().add(this.#load());
      case OP.call:
      case OP.callIndirect:
        out.add(this.#pay()).add(this.#save()).add(this.#saveStack("stack"));
        return void copy().add(this.#load());
      case OP.returnCall:
      case OP.returnCallIndirect:
        settle(true).add(this.#saveStack("caller's stack"));
        break;
      case OP.memoryGrow:
        return void out.add([...this.#pay(), ...this.#save(), ...this.#added.callGrow, ...this.#load()]);
      default:
        if (BY_LENGTH.has(op)) out.add(this.#payForLength(BY_LENGTH.get(op)!));
    }
    copy();
  }

  /** It is written last, when the frame is known. */
  #entry(): number[] {
    if (!this.#calls && this.#frame.bytes <= SMALL_FRAME) return this.#load();
    const caller = this.#locals.get("caller's stack");
    const stack = this.#local("stack", TYPE.i32);
    return [
      ...this.#load(),
      ...[OP.globalGet, ...this.#added.stack, ...(caller ? [OP.localTee, ...caller] : [])],
      ...[OP.i32Const, ...positive(this.#frame.bytes), OP.i32Sub, OP.localTee, ...stack],
      ...[OP.i32Const, 0, OP.i32LtS, ...this.#isSpent(), OP.i32Or, OP.if, EMPTY],
      ...[...this.#saveStack("stack"), ...this.#added.callCheck, ...this.#load(), OP.end],
    ];
  }

  #pay(): number[] {
    const owed = this.#owed;
    this.#owed = 0;
    if (owed === 0) return [];
    return [OP.localGet, ...this.#count, OP.i64Const, ...positive(owed), OP.i64Sub, OP.localSet, ...this.#count];
  }

  #payForLength(scale: readonly number[]): number[] {
    const length = this.#local("length", TYPE.i32);
    return [
      ...[OP.localTee, ...length, OP.localGet, ...this.#count, OP.localGet, ...length, OP.i64ExtendI32U, ...scale],
      ...[OP.i64Sub, OP.localSet, ...this.#count, ...this.#check()],
    ];
  }

  #leave(): number[] {
    return [...this.#pay(), ...(this.#reader.bytes.length > LONG_BODY ? this.#check() : []), ...this.#save()];
  }

  #check(): number[] {
    return [...this.#isSpent(), OP.if, EMPTY, ...this.#save(), ...this.#added.callCheck, ...this.#load(), OP.end];
  }

  #isSpent(): number[] {
    return [OP.localGet, ...this.#count, OP.i64Const, 0, OP.i64LtS];
  }

  #load(): number[] {
    return [OP.globalGet, ...this.#added.count, OP.localSet, ...this.#count];
  }

  #save(): number[] {
    return [OP.localGet, ...this.#count, OP.globalSet, ...this.#added.count];
  }

  /** Each callee is told how much stack is left, so nothing needs undoing on a return or a throw. */
  #saveStack(use: "stack" | "caller's stack"): number[] {
    this.#calls = true;
    return [OP.localGet, ...this.#local(use, TYPE.i32), OP.globalSet, ...this.#added.stack];
  }

  get #count(): number[] {
    return this.#local("count", TYPE.i64);
  }

  #local(use: string, type: number): number[] {
    if (!this.#locals.has(use)) {
      this.#locals.set(use, unsigned(this.#localCount++));
      this.#declared.push([1, type]);
    }
    return this.#locals.get(use)!;
  }
}
