import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../server/paths.ts";
import { CLI, startNode } from "./support/cli.ts";

const enginesOf = (folder) => JSON.parse(readFileSync(packagePath(`${folder}/package.json`), "utf8")).engines.node;

/** Runs a script on a Node that gives this as its version. */
function runOn(version, ...args) {
  const pretence = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  return startNode(["--import", `data:text/javascript,${pretence}`, ...args]).done;
}

test("engines admits just the Nodes that the build's tools do", () => {
  for (const tool of ["vite", "rolldown"]) expect(enginesOf(".")).toBe(enginesOf(`node_modules/${tool}`));
});

test.for([
  ["20.18.3", false],
  ["20.19.0", true],
  ["21.7.3", false],
  ["22.11.0", false],
  ["22.12.0", true],
  ["24.0.0", true],
])("the build starts on Node %s: %s", async ([version, starts]) => {
  const { code, stderr } = await runOn(version, packagePath("scripts/check-node.mjs"));
  const sentence = expect.stringMatching(`^This is Node.js ${version}, .* needs 22.12 or later.*\n$`);
  expect({ code, stderr }).toEqual(starts ? { code: 0, stderr: "" } : { code: 2, stderr: sentence });
});

test("the command refuses an old Node in a sentence, and runs on one that only the build refuses", async () => {
  const sentence = expect.stringMatching(/^ringside: This is Node.js 18.20.5, .* needs 20.19 or later.*\n$/);
  expect(await runOn("18.20.5", CLI, "--version")).toMatchObject({ code: 2, stderr: sentence });
  expect(await runOn("22.9.0", CLI, "--version")).toMatchObject({ code: 0, stderr: "" });
});
