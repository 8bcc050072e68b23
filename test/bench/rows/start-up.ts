import { execFileSync } from "node:child_process";
import { packagePath } from "../../../server/paths.ts";
import { quantile } from "../load/server.ts";
import type { Row } from "../row.ts";

function secondsOf(args) {
  const begun = performance.now();
  execFileSync(process.execPath, args);
  return (performance.now() - begun) / 1000;
}

export default function startUpRows(): Row[] {
  const match = [packagePath("dist/server/commands/main.js"), "match", "maze", "--bot", "planner", "--bot", "greedy"];
  const runs = Array.from({ length: 15 }, () => [secondsOf(match), secondsOf(["-e", "0"])]);
  const [ringside, node] = [0, 1].map((column) =>
    quantile(
      runs.map((run) => run[column]),
      0.5,
    ),
  );
  return [
    {
      work: "`ringside match maze` with house bots, start to exit, median of 15",
      measured: `${ringside.toFixed(2)} s`,
      baseline: `\`node -e 0\` ${node.toFixed(2)} s`,
      target: "0.4 s more",
      holds: ringside - node <= 0.4,
    },
  ];
}
