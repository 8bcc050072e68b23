export function printLog(name: string, text: string): void {
  console.error(text.replace(/\r?\n$/, "").replace(/^/gm, () => `[${name}] `));
}

/** Takes the traces of some errors out of a bot's log, which may come a line at a time. */
export class TraceFilter {
  /** Python's trace comes before its message, so it waits here. JavaScript's and Java's come after it. */
  #held = "";
  #isDropping = false;

  /** `isUnwanted` is asked of each line that may be an error's message. */
  filter(text: string, isUnwanted: (message: string) => boolean): string {
    let kept = "";
    for (const line of text.split(/(?<=\n)/)) {
      if (this.#isDropping && /^\s+at /.test(line)) continue;
      if (this.#held ? /^\s/.test(line) : line.startsWith("Traceback (most recent call last):")) {
        this.#held += line;
        continue;
      }
      this.#isDropping = isUnwanted(line.trim());
      if (!this.#isDropping) kept += this.#held + line;
      this.#held = "";
    }
    return kept;
  }
}
