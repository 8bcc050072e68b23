import { MB } from "../limits.ts";
import type { JailedProcess } from "./jailed-process.ts";
import { OUTPUT_LINES, OUTPUT_MB } from "./limits.ts";

/** Ends a bot that prints too much, as the server pays for reading it. Gives a function to call as each turn starts. */
export function capOutput(jailed: JailedProcess): () => void {
  let [bytes, lines] = [0, 0];
  const count = (chunk: Buffer) => {
    bytes += chunk.length;
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
    if (bytes > OUTPUT_MB * MB) jailed.kill(`it printed more than ${OUTPUT_MB} MB in one turn`);
    if (lines > OUTPUT_LINES) jailed.kill(`it printed more than ${OUTPUT_LINES} lines in one turn`);
  };
  jailed.child.stdout.on("data", count);
  jailed.child.stderr.on("data", count);
  return () => {
    [bytes, lines] = [0, 0];
  };
}
