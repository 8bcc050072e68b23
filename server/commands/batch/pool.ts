import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { guard } from "../../../client/sdk/process/guard.ts";
import { InputError } from "../../../shared/errors.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import type { MatchSpec } from "../../../shared/match/spec.ts";
import type { Fault, Late } from "../../../shared/protocol/bot.ts";
import type { GamePack } from "../../games/pack.ts";
import type { BotSource } from "../../match/bot-source.ts";
import { CodeSender, type FileNews, type Listed } from "../../match/code-transfer.ts";
import { packagePath } from "../../paths.ts";

export type MatchJob = { spec: MatchSpec; bots: BotSource[]; replayFile?: string | undefined };

/** A seat's first fault, late answer and output in a match. */
export type Remarks = { fault?: Fault; late?: Late; log?: string };

export type PlayedMatch = { result: MatchResult; remarks: Remarks[] };

export type Request = FileNews | (Omit<MatchJob, "bots"> & { bots: Listed<BotSource>[] });

export type Reply = PlayedMatch | { refusal: string };

/**
 * Plays what `next` gives on all cores, and yields each match as it ends. `next` is asked whenever a worker is free,
 * so it may depend on what was yielded. Leaving the loop ends the matches still in play.
 */
export async function* playAll<Task extends MatchJob>(
  pack: GamePack,
  next: () => Task | undefined,
  atOnce = availableParallelism(),
): AsyncGenerator<Task & PlayedMatch> {
  const idle: PoolProcess[] = [];
  const busy = new Map<PoolProcess, Promise<[PoolProcess, Task & PlayedMatch]>>();
  try {
    for (;;) {
      while (busy.size < atOnce) {
        const task = next();
        if (!task) break;
        const worker = idle.pop() ?? new PoolProcess(pack);
        busy.set(
          worker,
          worker.play(task).then((played) => [worker, { ...task, ...played }]),
        );
      }
      if (busy.size === 0) return;
      const [worker, match] = await Promise.race(busy.values());
      busy.delete(worker);
      idle.push(worker);
      yield match;
    }
  } finally {
    await Promise.all([...idle, ...busy.keys()].map((worker) => worker.stop()));
  }
}

/** A process and not a thread: a thread runs no `exit` handler on Ctrl-C, so its bots would live on. */
class PoolProcess {
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;
  readonly #code = new CodeSender((news) => this.#send(news));
  #fail: ((error: Error) => void) | undefined;

  constructor({ plugin }: GamePack) {
    this.#child = fork(packagePath("dist/server/commands/batch/pool-process.js"), plugin ? [plugin.folder] : [], {
      stdio: ["ignore", 2, 2, "ipc"],
      execArgv: [],
    });
    // One that is stuck in a house bot would never notice that its channel has closed. Windows ends it unasked.
    if (process.platform !== "win32") guard(this.#child);
    this.#exited = once(this.#child, "exit");
    this.#child.once("exit", (code, signal) => {
      this.#fail?.(new Error(`A worker ended in the middle of a match (${signal ?? `exit code ${code}`}).`));
    });
  }

  play({ spec, bots, replayFile }: MatchJob): Promise<PlayedMatch> {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#child.once("message", (reply: Reply) =>
        "refusal" in reply ? reject(new InputError(reply.refusal)) : resolve(reply),
      );
      this.#code.send(bots, (listed) => this.#send({ spec, bots: listed, replayFile }));
    });
  }

  #send(request: Request): Promise<void> {
    return new Promise((resolve) =>
      this.#child.send(request, (error) => resolve(error ? this.#fail?.(error) : undefined)),
    );
  }

  async stop(): Promise<void> {
    this.#fail = undefined;
    if (this.#child.connected) this.#child.disconnect();
    await this.#exited;
  }
}
