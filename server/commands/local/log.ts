export function printLog(name: string, text: string): void {
  console.error(text.replace(/\r?\n$/, "").replace(/^/gm, () => `[${name}] `));
}

/** A message without its numbers. */
export const formOf = (message: string) => message.replace(/-?\d[\d.,]*/g, "0");

const PYTHON_START = "Traceback (most recent call last):";
/** It comes after the message of an error's cause and a blank line. */
const PYTHON_LINK = /^(During handling of the above exception|The above exception was the direct cause)/;
/** What follows the message in JavaScript and Java. */
const STACK = /^(\s+at |\s+\.\.\. \d+ more|Caused by: )/;

/** Takes the traces of some errors out of a bot's log, which may come a few lines at a time. */
export class TraceFilter {
  /** Python's trace comes before its message, so it waits here. */
  #held = "";
  /** While a trace is dropped: the forms of its message's other lines. */
  #dropping: readonly string[] | undefined;

  /** `restOf` is asked of each line's form. If an unwanted error's message begins so, it gives the forms of the other lines. */
  filter(text: string, restOf: (form: string) => readonly string[] | undefined): string {
    const lines = text.split(/(?<=\n)/);
    let kept = "";
    for (const [at, line] of lines.entries()) {
      const form = formOf(line.trim());
      if (this.#dropping && (STACK.test(line) || this.#dropping.includes(form))) continue;
      const goesOn = /^\s/.test(line) || PYTHON_LINK.test(line) || PYTHON_LINK.test(lines[at + 2] ?? "");
      if (line.startsWith(PYTHON_START) || (this.#held && goesOn)) {
        this.#held += line;
        this.#dropping = undefined;
        continue;
      }
      this.#dropping = restOf(form);
      if (!this.#dropping) kept += this.#held + line;
      this.#held = "";
    }
    return kept;
  }
}
