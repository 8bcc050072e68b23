import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { CLI, scratch, startNode } from "../../support/cli.ts";

/** libsql chooses its binary by these, and has none for either pair below. */
function runOn(platform, arch, line, cwd) {
  const pretence = `Object.defineProperties(process, { platform: { value: "${platform}" }, arch: { value: "${arch}" } })`;
  return startNode(["--import", `data:text/javascript,${pretence}`, CLI, ...line.split(" ")], { cwd }).done;
}

test.for([
  ["win32", "arm64", "no build for Windows on ARM. Install the x64 build of Node.js"],
  ["freebsd", "x64", "does not load on freebsd x64 .* Install Ringside again"],
])("on %s %s, serve says what to do, and match plays", async ([platform, arch, advice]) => {
  const cwd = scratch();
  expect(await runOn(platform, arch, "serve --host 127.0.0.1 --port 0", cwd)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(`^ringside: .*${advice}.*\n$`),
  });
  expect(readdirSync(cwd)).toEqual([]);
  expect(await runOn(platform, arch, "match maze --bot greedy --rounds 2", cwd)).toMatchObject({ code: 0, stderr: "" });
});
