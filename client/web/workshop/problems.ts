import type { Note } from "../../../shared/match/notes.ts";

/** Something wrong with a bot. One from a match has the `round` in which it first happened. */
export type Problem = { message: string; line?: number | undefined; round?: number; times: number };

/** As the sandbox logs an error: a line of text, then the bot's frames, innermost first. */
const THROWN = /^(.+)\n {4}at line (\d+)/gm;

export function refusalOf(sentence: string): Problem {
  const [, line, message = sentence] = /^(?:Line|Near line) (\d+): (.*)/s.exec(sentence) ?? [];
  return { message, line: line ? Number(line) : undefined, times: 1 };
}

/** From a bot's notes, and from what it was told of each round's answer. Repeats are counted, not listed. */
export function problemsOf(notes: readonly Note[], faults: readonly string[]): Problem[] {
  const thrown = notes.flatMap(({ round, log = "" }) =>
    [...log.matchAll(THROWN)].map(([, message, line]) => ({ round, message: message!, line })),
  );
  const told = faults.flatMap((message, round) =>
    message ? { round, message, line: /stopped near line (\d+)/.exec(message)?.[1] } : [],
  );
  const problems = new Map<string, Problem>();
  for (const { round, message, line } of [...thrown, ...told].sort((a, b) => a.round - b.round)) {
    const kind = `${line} ${message.replace(/\d+/g, "")}`;
    const problem = problems.get(kind) ?? { round, message, line: line ? Number(line) : undefined, times: 0 };
    problem.times++;
    problems.set(kind, problem);
  }
  return [...problems.values()];
}
