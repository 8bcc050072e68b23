import { execFileSync } from "node:child_process";
import { packagePath } from "../../../server/paths.ts";
import { checkSource } from "../../../server/sandbox/check.ts";
import { acting, sandboxOf, sourceOf } from "../../support/sandbox.ts";
import type { Row } from "../row.ts";

const LIMIT_MB = 1500;

/** In a process of its own, so that the peak is theirs. With no source, house bots play. */
function crowd(source, rounds) {
  const args = ["--import", "tsx", packagePath("test/bench/sandbox-crowd.ts"), String(rounds)];
  return JSON.parse(execFileSync(process.execPath, args, { input: source, encoding: "utf8" }));
}

async function startUp(source): Promise<Row> {
  await checkSource(source);
  const times = [];
  for (let run = 0; run < 9; run++) {
    const begun = performance.now();
    const { seat, turn } = sandboxOf(source);
    await turn();
    times.push(performance.now() - begun);
    await seat.close();
  }
  const median = times.sort((a, b) => a - b)[4];
  return { work: "A new sandboxed seat's first answer, median of 9", measured: `${Math.round(median)} ms` };
}

export default async function sandboxRows(): Promise<Row[]> {
  const baseline = `${Math.round(crowd("", 60).peakMb)} MB with house bots`;
  const crowds = [
    ["planner", await sourceOf("maze/planner.ts"), 60],
    ["each keeping 16 MB", acting("context.memory.kept ??= new Int8Array(16e6).fill(1);"), 3],
    ["each keeping 55 MB, near the most", acting("context.memory.kept ??= new Int8Array(55e6).fill(1);"), 3],
    ["each allocating without end", acting("for (const all = []; ; ) all.push(new Int8Array(1e6).fill(1));"), 2],
  ];
  const rows = crowds.map(([bots, source, rounds]): Row => {
    const { peakMb, stopped } = crowd(source, rounds);
    return {
      work: `Peak memory of 40 sandboxed bots at once: ${bots}`,
      measured: `${Math.round(peakMb)} MB, ${stopped} turns stopped`,
      baseline,
      target: `under ${LIMIT_MB} MB`,
      holds: peakMb < LIMIT_MB,
    };
  });
  return [...rows, await startUp(acting("return null;"))];
}
