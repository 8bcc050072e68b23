// `npm run bench -- [--json] [NAME…]` measures the files in rows/, or those whose names start with a NAME.
import { readdirSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { startPeer } from "./load/peer.ts";

const { values, positionals } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });
const all = readdirSync(new URL("rows", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const names = all.filter((name) => positionals.length === 0 || positionals.some((start) => name.startsWith(start)));
if (names.length === 0) {
  console.error(`No rows match; there are ${all.join(", ")}.`);
  process.exit(2);
}

const rows = [];
for (const name of names) {
  console.error(`Measuring ${name}…`);
  // Each in a process of its own, so that none inherits another's heap.
  const peer = startPeer(`../rows/${name}.ts`);
  rows.push(
    ...(await peer
      .ask("default")
      .catch(({ message }) => [{ work: name, measured: `failed: ${message}`, holds: false }])),
  );
  await peer.stop();
}

const machine = `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`;
const lineOf = (cells) => `| ${cells.join(" | ")} |`;
const verdictOf = (holds) => (holds === undefined ? "" : holds ? "yes" : "**no**");
const table = [
  lineOf(["Work", "Measured", "Baseline", "Target", "Holds"]),
  lineOf(Array(5).fill("---")),
  ...rows.map(({ work, measured, baseline = "", target = "", holds }) =>
    lineOf([work, measured, baseline, target, verdictOf(holds)]),
  ),
];
console.log(values.json ? JSON.stringify({ machine, rows }, null, 2) : `${machine}\n\n${table.join("\n")}`);
