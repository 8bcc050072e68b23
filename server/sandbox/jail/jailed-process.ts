import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statfsSync } from "node:fs";
import { text } from "node:stream/consumers";
import { DISK_FILES, PAGE_TABLES_MB, START_MS } from "./limits.ts";
import { ALLOWED } from "./system-calls.ts";

const INSPECT_MS = 100;

/** How the kernel shows a thread that is blocked in reading stdin. */
const READING_STDIN = `${ALLOWED.read![process.arch === "x64" ? 0 : 1]} 0x0 `;

/**
 * A program in the jail. Each starts with code of Ringside's, which writes one byte and then waits for one. So what
 * goes wrong before that is the machine's fault, and nothing of a bot's runs before its first turn.
 */
export class JailedProcess {
  readonly child: ChildProcessWithoutNullStreams;
  /** Resolves when nothing of it is left. */
  readonly ended: Promise<void>;
  /** The cap for which it was ended, as a clause. */
  breach: string | undefined;
  #pid = 0;
  #isPaused = false;
  #wasHeadless = false;

  /** Resolves once the program is paused at that point, with its byte on the way. */
  static async start(child: ChildProcessWithoutNullStreams): Promise<JailedProcess> {
    await once(child, "spawn");
    const started = new JailedProcess(child);
    await started.#awaitWord().catch((error) => {
      started.kill();
      throw error;
    });
    return started;
  }

  private constructor(child: ChildProcessWithoutNullStreams) {
    this.child = child;
    this.ended = new Promise((resolve) => child.once("close", () => resolve()));
    child.stdin.on("error", () => {});
  }

  get isStopped(): boolean {
    return /^State:\sT/m.test(this.#read("status"));
  }

  get isAwaitingInput(): boolean {
    try {
      const threads = readdirSync(`/proc/${this.#pid}/task`);
      return threads.some((thread) => this.#read(`task/${thread}/syscall`).startsWith(READING_STDIN));
    } catch {
      // A thread has just ended, or this kernel does not tell.
      return false;
    }
  }

  /** The code that started the bot then prints its place. Any other program ignores this signal. */
  askWhere(): void {
    this.#signal("SIGWINCH");
  }

  pause(): void {
    this.#isPaused = true;
    this.#signal("SIGSTOP");
  }

  resume(): void {
    this.#isPaused = false;
    this.#signal("SIGCONT");
  }

  kill(breach?: string): void {
    this.breach ??= breach;
    this.#signal("SIGKILL");
  }

  async #awaitWord(): Promise<void> {
    const { child } = this;
    const impatience = setTimeout(() => this.kill(`nothing started within ${START_MS / 1000} s`), START_MS);
    // Node throws away what an ended child has written, unless something listens by then.
    const listen = () => {};
    child.stderr.on("readable", listen);
    await once(child.stdout, "readable").finally(() => clearTimeout(impatience));
    if (child.stdout.read()?.toString() !== "\n") {
      this.kill();
      throw new Error(this.breach ?? ((await text(child.stderr)).trim().split("\n")[0] || "its program did not start"));
    }
    child.stderr.off("readable", listen);
    // Bubblewrap's child is the jail's first process, and the program is the child of that.
    this.#pid = child.pid!;
    for (let depth = 0; depth < 2; depth++) this.#pid = Number(this.#read(`task/${this.#pid}/children`));
    this.#inspect();
    this.pause();
    child.stdin.write("\n");
    const timer = setInterval(() => this.#patrol(), INSPECT_MS);
    this.ended.then(() => clearInterval(timer));
  }

  #patrol(): void {
    // A stop can be lost while a program replaces itself with another.
    if (this.#isPaused) this.pause();
    try {
      const breach = this.#inspect();
      if (breach) this.kill(breach);
    } catch {
      // It has just ended.
    }
  }

  /** These two cost the kernel memory, and no limit on a process counts them. */
  #inspect(): string | undefined {
    const tablesKb = /^VmPTE:\s*(\d+)/m.exec(this.#read("status"))?.[1];
    // Neither can be read once the first thread has gone, which in an ending program lasts only a moment.
    const wasHeadless = this.#wasHeadless;
    this.#wasHeadless = tablesKb === undefined && !/^Threads:\s*[01]$/m.test(this.#read("status"));
    if (wasHeadless && this.#wasHeadless) return "its first thread ended before the others";
    if (Number(tablesKb) > PAGE_TABLES_MB * 1024) return "its memory was scattered in too many pieces";
    const { files, ffree } = statfsSync(`/proc/${this.#pid}/root/tmp`);
    return files - ffree > DISK_FILES ? `it made more than ${DISK_FILES} files` : undefined;
  }

  #read(file: string): string {
    return readFileSync(`/proc/${this.#pid}/${file}`, "utf8");
  }

  /** The group is Bubblewrap's, which a bot cannot leave. Its id is ours until Node has seen it end. */
  #signal(signal: NodeJS.Signals): void {
    const { pid, exitCode, signalCode } = this.child;
    if (exitCode === null && signalCode === null) process.kill(-pid!, signal);
  }
}
