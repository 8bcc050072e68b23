import { setTimeout as sleep } from "node:timers/promises";
import type { JailedProcess } from "./jailed-process.ts";
import { runToEnd } from "./run-to-end.ts";

/** By the word that a toolchain's probe prints when the guard holds. */
const GUARDS = {
  memory: "the cap on memory",
  threads: "the cap on threads",
  processes: "the ban on new processes",
  disk: "the cap on files",
  network: "the ban on sockets",
};

const STOP_MS = 5000;

/** Tries each guard for real, and throws with a clause that names the first that fails. */
export async function tryGuards(probe: JailedProcess): Promise<void> {
  for (let waitedMs = 0; !probe.isStopped; waitedMs += 10) {
    if (waitedMs > STOP_MS) throw new Error("a jailed program cannot be paused on this machine");
    await sleep(10);
  }
  const { stdout, stderr } = await runToEnd(probe);
  const held = stdout.split("\n");
  if (!held.includes("done")) throw new Error(`a trial in the jail failed (${probe.breach ?? stderr.split("\n")[0]})`);
  const failed = Object.entries(GUARDS).find(([word]) => !held.includes(word));
  if (failed) throw new Error(`${failed[1]} cannot be enforced on this machine`);
}
