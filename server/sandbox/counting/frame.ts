import { checkFunctionSize } from "./features.ts";
import { type Instruction, OP } from "./instructions.ts";

/** As many bytes as a native frame takes for itself, and for each value in it. */
const FRAME_BYTES = 48;
const VALUE_BYTES = 8;

/** Follows a function's blocks and its stack of values, to estimate its frame in the same way on every machine. */
export class Frame {
  readonly #locals: number;
  /** For each open block: the stack's height below it, and how many values it takes and gives. */
  readonly #blocks: { base: number; params: number; results: number }[] = [];
  #height = 0;
  #highest = 0;
  #blocksSeen = 0;

  constructor(locals: number) {
    this.#locals = locals;
  }

  /** The label with this number is the function's own. */
  get depth(): number {
    return this.#blocks.length;
  }

  get bytes(): number {
    return FRAME_BYTES + VALUE_BYTES * (this.#locals + this.#highest);
  }

  follow({ op, pushes, block, to }: Instruction): void {
    const open = this.#blocks.at(-1);
    if (open && (op === OP.catch || op === OP.catchAll)) this.#height = open.base;
    if (open && op === OP.else) this.#height = open.base + open.params;
    if (open && (op === OP.end || op === OP.delegate)) this.#height = open.base + this.#blocks.pop()!.results;
    this.#height += pushes;
    this.#highest = Math.max(this.#highest, this.#height);
    if (block || op === OP.brIf) this.#blocksSeen++;
    checkFunctionSize(to, this.#blocksSeen, this.#locals + this.#highest);
    if (!block) return;
    const [params, results] = [block.params.length, block.results.length];
    this.#blocks.push({ base: this.#height - params, params, results });
  }
}
