import { type ChildProcess, fork } from "node:child_process";
import { guard } from "../../../client/sdk/process/guard.ts";
import { InputError } from "../../../shared/errors.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import type { MatchSpec } from "../../../shared/match/spec.ts";
import type { GamePack } from "../../games/pack.ts";
import { packagePath } from "../../paths.ts";
import type { BotSource } from "../bot-source.ts";
import { CodeSender, type FileNews, type Listed } from "../code-transfer.ts";
import type { Remarks } from "./remarks.ts";

/** How long a process has to end by itself, which one that is stuck in a house bot never does. */
const STOP_MS = 5000;

export type MatchJob = { spec: MatchSpec; bots: BotSource[]; wantsReplay: boolean };

/** `remarks` are by seat. */
export type PlayedMatch = { result: MatchResult; remarks: Remarks[]; replay?: Uint8Array | undefined };

/** A process's one argument. `hidden` are folders that no jailed bot may see. */
export type Setup = { plugins: string[]; hidden: readonly string[] };

export type Request = FileNews | (Omit<MatchJob, "bots"> & { bots: Listed<BotSource>[] });

export type Reply = PlayedMatch | { refusal: string };

/** Plays matches of one game with no server, each in a process that has no other match in play. */
export class Pool {
  readonly #setup: Setup;
  readonly #all = new Set<PoolProcess>();

  constructor({ plugin }: GamePack, hidden: readonly string[] = []) {
    this.#setup = { plugins: plugin ? [plugin.folder] : [], hidden };
  }

  /** Rejects if the match cannot be played to its end. The pool can go on after that. */
  play(job: MatchJob): Promise<PlayedMatch> {
    return ([...this.#all].find(({ isIdle }) => isIdle) ?? this.#grow()).play(job);
  }

  /** Ends the matches in play too. */
  async stop(): Promise<void> {
    await Promise.all([...this.#all].map((one) => one.stop()));
  }

  #grow(): PoolProcess {
    const added = new PoolProcess(this.#setup);
    this.#all.add(added);
    void added.ended.then(() => this.#all.delete(added));
    return added;
  }
}

/** A process and not a thread: a thread runs no `exit` handler on Ctrl-C, so its bots would live on. */
class PoolProcess {
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  readonly #code = new CodeSender((news) => this.#send(news));
  #inPlay: { resolve(played: PlayedMatch): void; reject(error: Error): void } | undefined;

  constructor(setup: Setup) {
    this.#child = fork(packagePath("dist/server/match/offline/pool-process.js"), [JSON.stringify(setup)], {
      stdio: ["ignore", 2, 2, "ipc"],
      serialization: "advanced",
      execArgv: [],
    });
    // One that is stuck in a house bot would never notice that its channel has closed. Windows ends it unasked.
    if (process.platform !== "win32") guard(this.#child);
    this.#child.on("message", (reply: Reply) => {
      this.#settle("refusal" in reply ? new InputError(reply.refusal) : reply);
    });
    this.ended = new Promise((resolve) => {
      const end = (error: Error) => resolve(this.#settle(error));
      this.#child.on("error", end).once("exit", (code, signal) => {
        end(new Error(`A process ended in the middle of a match (${signal ?? `exit code ${code}`}).`));
      });
    });
  }

  get isIdle(): boolean {
    return !this.#inPlay && this.#child.connected;
  }

  play({ spec, bots, wantsReplay }: MatchJob): Promise<PlayedMatch> {
    return new Promise((resolve, reject) => {
      this.#inPlay = { resolve, reject };
      this.#code.send(bots, (listed) => this.#send({ spec, bots: listed, wantsReplay }));
    });
  }

  stop(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const impatience = setTimeout(() => this.#child.kill("SIGKILL"), STOP_MS);
    return this.ended.finally(() => clearTimeout(impatience));
  }

  #settle(outcome: PlayedMatch | Error): void {
    if (outcome instanceof Error) this.#inPlay?.reject(outcome);
    else this.#inPlay?.resolve(outcome);
    this.#inPlay = undefined;
  }

  /** If the process has gone, its end tells of that. */
  #send(request: Request): Promise<void> {
    return new Promise((resolve) => this.#child.send(request, () => resolve()));
  }
}
