import { existsSync } from "node:fs";
import { availableParallelism, homedir } from "node:os";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { BotCode } from "../../../shared/code/bot-code.ts";
import { CodeError, readProblem } from "../../../shared/code/problem.ts";
import { messageOf } from "../../../shared/errors.ts";
import { digestOf } from "../../hashing.ts";
import { packagePath } from "../../paths.ts";
import { MB } from "../limits.ts";
import { bubblewrap, type Program, type Spawn } from "./bubblewrap.ts";
import { JailedProcess } from "./jailed-process.ts";
import { tryToLoad } from "./load.ts";
import { tryGuards } from "./probe.ts";
import { runToEnd } from "./run-to-end.ts";
import type { Toolchain } from "./toolchain.ts";

/** Compilers and checks leave half the cores to the matches in play. */
const compiling = pLimit(Math.min(4, Math.ceil(availableParallelism() / 2)));
/** A start holds a pipe for each of the bot's files. */
const starting = pLimit(2);

/** The jail for one language, which has been seen to hold. */
export class Jail {
  readonly version: string;
  readonly #toolchain: Toolchain;
  readonly #spawn: Spawn;
  /** What the compiler printed, by the digest of the files. Calls that come together share one compiling. */
  readonly #compiled = new LRUCache<string, string, BotCode>({
    maxSize: 128 * MB,
    sizeCalculation: (printed) => printed.length + 1000,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => compiling(() => this.#compileAfresh(context)),
  });

  /** Throws with a clause that says what is missing. `data` are folders that must stay unseen wherever they lie. */
  static async open(toolchain: Toolchain, data: readonly string[] = []): Promise<Jail> {
    const hidden = [...data, homedir(), packagePath(".")];
    const jail = new Jail(toolchain, bubblewrap([toolchain.executable, ...toolchain.needs], hidden));
    const probe = await jail.#start(toolchain.probe);
    await tryGuards(probe).finally(() => probe.kill());
    return jail;
  }

  private constructor(toolchain: Toolchain, spawn: Spawn) {
    this.version = toolchain.version;
    this.#toolchain = toolchain;
    this.#spawn = spawn;
  }

  get hasInterpreter(): boolean {
    return existsSync(this.#toolchain.executable);
  }

  /** Throws a `CodeError` if the code does not compile, or ends before it would get a turn. */
  async check(code: BotCode): Promise<void> {
    const compiled = await this.compile(code);
    const problem = await compiling(async () => tryToLoad(await this.start(code, compiled), this.#toolchain.advice));
    if (problem) throw new CodeError(code, [problem]);
  }

  /** Throws a `CodeError` if the code does not compile. Any other error is no fault of the bot's. */
  async compile(code: BotCode): Promise<unknown> {
    const compiled = JSON.parse(await this.#compiled.forceFetch(digestOf(code), { context: code }));
    if (compiled.problems) throw new CodeError(code, compiled.problems.map(readProblem));
    return compiled;
  }

  /** Resolves to the bot, paused before its first instruction. */
  start(code: BotCode, compiled: unknown): Promise<JailedProcess> {
    return this.#start(this.#toolchain.player(code, compiled));
  }

  #start(program: Program): Promise<JailedProcess> {
    return starting(() => JailedProcess.start(this.#spawn(program))).catch((error) => {
      throw new Error(`the jail did not start (${messageOf(error)})`);
    });
  }

  async #compileAfresh(code: BotCode): Promise<string> {
    const program = this.#toolchain.compiler(code);
    const compiler = await this.#start(program);
    const { stdout, stderr } = await runToEnd(compiler, program.input);
    if (compiler.breach) throw new CodeError(code, [{ message: `the compiler was stopped, as ${compiler.breach}` }]);
    if (compiler.child.exitCode !== 0) throw new Error(`the compiler failed (${stderr.split("\n")[0]})`);
    return stdout;
  }
}
