import type { Readable } from "node:stream";
import { MB } from "../limits.ts";
import type { JailedProcess } from "./jailed-process.ts";
import { COMPILE_MS, COMPILED_MB } from "./limits.ts";

/** Lets a program such as a compiler run to its end, and gives what it printed. */
export async function runToEnd(jailed: JailedProcess, input = ""): Promise<{ stdout: string; stderr: string }> {
  let room = COMPILED_MB * MB;
  const gather = (stream: Readable) => {
    const chunks: Buffer[] = [];
    stream.on("data", (chunk: Buffer) => {
      room -= chunk.length;
      if (room >= 0) chunks.push(chunk);
      else jailed.kill(`it gave more than ${COMPILED_MB} MB`);
    });
    return () => Buffer.concat(chunks).toString();
  };
  const [stdout, stderr] = [gather(jailed.child.stdout), gather(jailed.child.stderr)];
  const impatience = setTimeout(() => jailed.kill(`it took more than ${COMPILE_MS / 1000} s`), COMPILE_MS);
  jailed.child.stdin.end(input);
  jailed.resume();
  await jailed.ended;
  clearTimeout(impatience);
  return { stdout: stdout(), stderr: stderr() };
}
