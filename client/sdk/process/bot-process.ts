import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Readable } from "node:stream";
import split from "split2";
import { type Problem, readProblem } from "../../../shared/code/problem.ts";
import { messageOf } from "../../../shared/errors.ts";
import { parseJson } from "../../../shared/json.ts";
import { AnswerIds } from "../../../shared/protocol/answer-ids.ts";
import { type Answer, type MatchMessage, MESSAGE_LIMIT } from "../../../shared/protocol/bot.ts";
import { MB } from "../../../shared/sizes.ts";
import type { LentRules } from "./lent-rules.ts";
import { MergedOutput } from "./merged-output.ts";
import { missingFileExplainer } from "./missing-file.ts";
import { killTree, type Launch, spawnTree } from "./tree.ts";

/** How long a bot has after `end` to save its work and leave. */
const FAREWELL_MS = 500;
const FLOOD_BYTES = 16 * 1024;
const LINES = { maxLength: MESSAGE_LIMIT, skipOverflow: true };
const TOO_LONG = `A line is over the limit of ${MESSAGE_LIMIT / MB} MB, and is dropped.\n`;
const PROBLEM_KEY = "ringside.problem";
const NEVER_ANSWERED =
  "It has never answered, so look for an endless loop. " +
  'A bot that uses no helper must print one line, {"id":…,"action":…}, for each turn, and flush stdout after it.';

export type BotListener = {
  answer(answer: Answer): void;
  log(text: string): void;
  mistake(why: string): void;
  /** From the code that starts a Java bot, or one in the jail. */
  problem?(problem: Problem): void;
  exit(why: string): void;
};

/** A program that plays one match in JSON lines. */
export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams | undefined;
  readonly #closed: Promise<void>;
  readonly #listener: BotListener;
  readonly #output: MergedOutput;
  readonly #ids = new AnswerIds();
  #knowsProtocol: boolean;

  constructor(launch: Launch, listener: BotListener, start = spawnTree) {
    this.#listener = listener;
    this.#output = new MergedOutput(listener, this.#ids);
    this.#knowsProtocol = launch.isSdk ?? false;
    try {
      this.#child = start(launch);
      this.#closed = this.#listen(this.#child, launch, listener);
      if (launch.isSdk && launch.rulesScript) this.#write({ type: "rules", script: launch.rulesScript });
    } catch (error) {
      // Node throws some failures to start, and emits the others.
      this.#closed = Promise.resolve().then(() => listener.exit(couldNotStart(error)));
    }
  }

  #listen(child: ChildProcessWithoutNullStreams, launch: Launch, listener: BotListener): Promise<void> {
    const explain = missingFileExplainer(launch);
    const asLog = (line: string) => `${line}\n${explain(line) ?? ""}`;
    child.stdin.on("error", () => {}); // A closed pipe shows as misses, or as an exit.
    readLines(child.stderr, listener, (line) => this.#output.stderr(asLog(line)));
    readLines(
      child.stdout,
      listener,
      (line) => this.#takeProblem(line) || this.#takeAnswer(line) || this.#output.stdout(asLog(line)),
    );
    // A descendant that left the process group could hold the pipes open for ever.
    child.once("exit", () => setTimeout(() => this.#destroyPipes(), FAREWELL_MS).unref());
    return new Promise((resolve) => {
      let failure: string | undefined;
      child.once("error", (error) => {
        failure = couldNotStart(error);
      });
      child.once("close", (code, signal) => {
        this.#output.flush();
        if (launch.warning && !this.#knowsProtocol) listener.log(`${launch.warning}\n`);
        listener.exit(
          failure ?? (signal ? `its process was ended by ${signal}` : `its process exited with code ${code}`),
        );
        resolve();
      });
    });
  }

  send(message: MatchMessage): void {
    if (message.type === "turn") this.#ids.sent(message);
    this.#write(message);
  }

  /** Whether all that was sent has left for the pipe. */
  isDrained(): boolean {
    return !this.#child?.stdin.writableLength;
  }

  catchUp(): Promise<void> | undefined {
    return this.#output.settling;
  }

  hint(): string | undefined {
    return this.#knowsProtocol || this.#child?.exitCode !== null ? undefined : NEVER_ANSWERED;
  }

  async close(): Promise<void> {
    if (!this.#child) return this.#closed;
    const { pid, stdin } = this.#child;
    stdin.end();
    const impatience = setTimeout(() => pid !== undefined && killTree(pid), FAREWELL_MS);
    await this.#closed;
    clearTimeout(impatience);
  }

  #write(message: MatchMessage | LentRules): void {
    if (this.#child?.stdin.writable) this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Returns whether the line is only that. It may follow half a line of the bot's own. */
  #takeProblem(line: string): boolean {
    const at = line.indexOf(`{"${PROBLEM_KEY}":`);
    const problem = at >= 0 && readProblem((parseJson(line.slice(at)) as Record<string, unknown>)?.[PROBLEM_KEY]);
    if (problem) this.#listener.problem?.(problem);
    return Boolean(problem) && at === 0;
  }

  /** Returns whether the line is an answer, right or wrong. */
  #takeAnswer(line: string): boolean {
    const { answer, mistake, isLog } = this.#ids.read(line);
    if (mistake) this.#listener.mistake(mistake);
    if (answer) this.#output.stdout(answer);
    this.#knowsProtocol ||= !isLog;
    return !isLog;
  }

  #destroyPipes(): void {
    for (const pipe of this.#child?.stdio ?? []) pipe?.destroy();
  }
}

const couldNotStart = (error: unknown) => `its process could not start (${messageOf(error)})`;

function readLines(stream: Readable, { log }: BotListener, onLine: (line: string) => void): void {
  let lineBytes = 0;
  stream.on("data", (chunk: Buffer) => {
    const [before, lastBreak] = [lineBytes, chunk.lastIndexOf("\n")];
    lineBytes += lastBreak < 0 ? chunk.length : chunk.indexOf("\n");
    if (before <= MESSAGE_LIMIT && lineBytes > MESSAGE_LIMIT) log(TOO_LONG);
    if (lastBreak >= 0) lineBytes = chunk.length - lastBreak - 1;
    if (chunk.length <= FLOOD_BYTES) return;
    // Lets other bots' answers in between the chunks of a flood.
    stream.pause();
    setImmediate(() => stream.resume());
  });
  stream.pipe(split(LINES)).on("data", onLine);
}
