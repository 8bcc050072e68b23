import { InputError } from "../errors.ts";

type WithFiles = { files: ReadonlyMap<string, Uint8Array> };

/** Something wrong with a bot's code. `file` is a path from the bot's own folder, and `line` counts from 1. */
export type Problem = { message: string; file?: string | undefined; line?: number | undefined };

/** The most characters in a problem's message. */
const PROBLEM_LIMIT = 1000;

/** From a bot, so it may be anything. */
export function readProblem(value: unknown): Problem | undefined {
  const { message, file, line } = (value ?? {}) as Record<string, unknown>;
  if (typeof message !== "string") return undefined;
  return {
    message: message.slice(0, PROBLEM_LIMIT),
    ...(typeof file === "string" && { file: file.slice(0, 255) }),
    ...(Number.isSafeInteger(line) && Number(line) > 0 && { line: Number(line) }),
  };
}

/** Such as "line 4", or "search.py, line 4" where there are other files. */
export function placeOf({ file, line }: Omit<Problem, "message">, { files }: WithFiles): string {
  const isTheOnlyFile = files.size === 1 && files.has(file ?? "");
  return [!isTheOnlyFile && file, line && `line ${line}`].filter(Boolean).join(", ");
}

/** For a fault, which is public, and in every round's record. The owner's notes have the whole message. */
export const inOneLine = (text: string) => text.replace(/\p{Cc}+/gu, " ").slice(0, 200);

export const withFullStop = (text: string) => text.replace(/(?<![.?!])$/, ".");

/** For what was thrown as an action was turned into JSON. */
export const asActionProblem = (thrown: Problem): Problem => ({
  ...thrown,
  message: `The action is not JSON: ${thrown.message.replace(/^TypeError: /, "")}`,
});

/** Code that does not compile or load. The message tells of the first problem. */
export class CodeError extends InputError {
  readonly problems: readonly Problem[];

  constructor(code: WithFiles, problems: readonly [Problem, ...Problem[]]) {
    const [first] = problems;
    const place = placeOf(first, code).replace(/^line (?=\d+$)/, "Line ");
    const text = place ? `${place}: ${first.message}` : first.message.replace(/^./, (start) => start.toUpperCase());
    super(withFullStop(text));
    this.problems = problems;
  }
}

/** Each after its place, as a compiler prints them. */
export const listProblems = (problems: readonly Problem[], code: WithFiles = { files: new Map() }) =>
  problems.map((one) => [placeOf(one, code), one.message].filter(Boolean).join(": "));
