import type { Problem } from "../../../shared/code/problem.ts";
import { ANONYMOUS, type OwnFunction, TOP_LEVEL } from "../profile.ts";
import type { Engine } from "./engine/engine.ts";
import type { Modules } from "./modules.ts";
import { lineOf } from "./position.ts";

/** Looking costs the bot nothing, so it must end. */
const MOST_LOOKS = 200;

export type Place = Omit<Problem, "message">;

/** Says where in its author's files a bot is. The error that stops a bot cannot, as a promise may swallow it. */
export class Locator {
  /** Where the bot was last seen in this request. */
  place: Place | undefined;
  readonly #engine: Engine;
  readonly #modules: Modules;

  constructor(engine: Engine, modules: Modules) {
    this.#engine = engine;
    this.#modules = modules;
  }

  /** Notes the call that the bot is in, and says whether any of its code is running. */
  look(hasJumped = false): boolean {
    const [frame] = this.#ownFrames();
    if (!frame) return false;
    const file = this.#modules.fileOf(frame.module)!;
    const isJump = hasJumped && frame.isTop;
    const index = frame.places.findLastIndex(({ offset }) => offset <= frame.offset - (isJump ? 0 : 1));
    const [before, after = Infinity] = frame.places.slice(index, index + 2).map(({ at }) => at);
    // A loop has no place of its own, so a jump to its head seems to land in the statement before it.
    const loop = this.#modules
      .scriptOf(file)
      ?.loops.find(
        ({ at, owner: [from, to] }) => from <= frame.start && frame.start <= to && before! <= at && at < after,
      );
    this.place = { file, line: lineOf((isJump && loop?.at) || before!) };
    return true;
  }

  /** The author's functions that are running, innermost first. */
  stack(): OwnFunction[] {
    return [...this.#ownFrames()].map(({ module, start }) => {
      const file = this.#modules.fileOf(module)!;
      if (start === 0) return { name: TOP_LEVEL, file, line: 1 };
      const found = this.#modules
        .scriptOf(file)
        ?.functions.findLast(({ head: [from, to] }) => from <= start && start < to);
      return { name: found?.name ?? ANONYMOUS, file, line: lineOf(start) };
    });
  }

  /** For a bot that may be stopped between two jobs, where none of its code runs. */
  lookSoon(): void {
    const { internals, instructions } = this.#engine;
    let [seen, looksLeft] = [0, MOST_LOOKS];
    instructions.watch(() => {
      const { frame } = internals.top;
      const isNew = frame !== seen;
      seen = frame;
      return isNew && (this.look() || looksLeft-- === 0);
    });
  }

  /** Call it from an interrupt that stops the bot. QuickJS saves the place of a jump only as it throws the error. */
  lookAtInterrupt(): void {
    const { internals, instructions } = this.#engine;
    const before = internals.top;
    this.look();
    let looksLeft = MOST_LOOKS;
    instructions.watch(() => {
      const { frame, position } = internals.top;
      if (frame !== before.frame || looksLeft-- === 0) return true;
      if (position !== before.position) this.look(true);
      return position !== before.position;
    });
  }

  #ownFrames() {
    return this.#engine.internals.frames((module) => this.#modules.fileOf(module) !== undefined);
  }
}
