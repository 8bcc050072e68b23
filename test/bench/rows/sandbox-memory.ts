import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { packagePath } from "../../../server/paths.ts";
import { POOL_MB } from "../../../server/sandbox/limits.ts";
import { acting, sourceOf } from "../../support/sandbox.ts";
import type { Row } from "../row.ts";

const MODEST_MB = 1500;

/** In a process of its own, so that the peak is theirs. With no files, house bots play. */
function crowd(files, rounds) {
  const args = ["--import", "tsx", packagePath("test/bench/sandbox-crowd.ts"), String(rounds)];
  return JSON.parse(execFileSync(process.execPath, args, { input: JSON.stringify(files), encoding: "utf8" }));
}

const python = (top) => ({
  "bot.py": `import ringside\n${top}\nringside.run(lambda view, context: None, game="maze")`,
});

export default async function memoryRows(): Promise<Row[]> {
  const houseMb = Math.round(crowd(null, 60).peakMb);
  const starter = readFileSync(packagePath("client/starters/python/maze.py"), "utf8");
  const crowds = [
    ["the Python starter", { "bot.py": starter }, MODEST_MB],
    ["`planner`, in TypeScript", await sourceOf("maze/planner.ts"), MODEST_MB],
    ["Python, each keeping 100 MB", python("kept = b'x' * 100_000_000"), POOL_MB + houseMb],
    [
      "TypeScript, each keeping 55 MB",
      acting("context.memory.kept ??= new Int8Array(55e6).fill(1);"),
      POOL_MB + houseMb,
    ],
  ];
  return crowds.map(([bots, files, limitMb]): Row => {
    const { peakMb, stopped } = crowd(files, 60);
    return {
      work: `Peak memory of 40 counted bots in five matches: ${bots}`,
      measured: `${Math.round(peakMb)} MB, ${stopped} turns stopped`,
      baseline: `${houseMb} MB with house bots`,
      target: `under ${limitMb} MB`,
      holds: peakMb < limitMb && stopped === 0,
    };
  });
}
