import { parser } from "@lezer/python";

/** Stands at the cursor, so that `view.` or an empty line parses as what it is about to be. */
export const FILLER = "zqx";

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/** The code with the line at `at` finished, where that leaves fewer errors. Lezer alone may give up on a whole function. */
export function finished(code: string, at: number): string {
  const start = code.lastIndexOf("\n", at - 1) + 1;
  const end = `${code}\n`.indexOf("\n", at);
  const line = code.slice(start, end);
  const open: string[] = [];
  for (const [token, quote, closed] of line.matchAll(/(["'])(?:\\.|(?!\1).)*(\1)?|#.*|./g)) {
    if (quote ? !closed : token in CLOSERS) open.push(quote ?? CLOSERS[token]!);
    else if (token === open.at(-1)) open.pop();
  }
  const closers = open.reverse().join("");
  const isHead = /^\s*(if|elif|while|for|with)\b/.test(line);
  const endings = new Set([
    "",
    closers,
    ...(isHead ? [`${closers}:`, `${closers}: pass`] : /:\s*$/.test(line) ? [" pass"] : []),
  ]);
  if (endings.size === 1) return code;
  const tries = [...endings].map((ending) => code.slice(0, end) + ending + code.slice(end));
  const errors = tries.map(errorsIn);
  return tries[errors.indexOf(Math.min(...errors))]!;
}

function errorsIn(code: string): number {
  let count = 0;
  parser.parse(code).iterate({ enter: ({ type }) => void (type.isError && count++) });
  return count;
}
