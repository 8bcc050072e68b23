import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../../server/paths.ts";
import { NO_FAULTS } from "../../support/bots.ts";
import { CLI, scratch, start, startNode } from "../../support/cli.ts";
import { testWith } from "../../support/needs.ts";
import { startServer } from "../../support/server.ts";
import { buildC, CLANG } from "../../support/wasm.ts";

const OTHER_NODE = process.env.RINGSIDE_OTHER_NODE;

/** Each thinks until its clock says so, and moves by how far it got. */
const THINKERS = {
  "bot.ts": `export default { act(view, context) {
    let n = 0;
    while (context.timeLeftMs() > 25) n += Math.floor(Math.sin(n) * 9 + 10 * Math.random());
    return ["UP", "DOWN", "LEFT", "RIGHT"][n & 3];
  } };`,
  "bot.py": `import math, random, ringside
def act(view, context):
    n = 0
    while context.time_left_ms() > 25:
        n += int(math.sin(n) * 9 + 10 * random.random())
    return ["UP", "DOWN", "LEFT", "RIGHT"][n & 3]
ringside.run(act, game="maze")`,
};

const C_THINKER = `#include "ringside.h"
  #include <math.h>
  static void act(const Json *view, const Context *context) {
    int n = 0;
    while (time_left_ms() > 25) n += sin(n) * 9 + rand() % 10;
    answer((const char *[]){"\\"UP\\"", "\\"DOWN\\"", "\\"LEFT\\"", "\\"RIGHT\\""}[n & 3]);
  }
  int main(void) { return ringside_run(act); }`;

testWith({ name: "other Node.js in RINGSIDE_OTHER_NODE", isThere: Boolean(OTHER_NODE) })(
  "another version of Node, in another time zone, gives the same actions and counts",
  async () => {
    const files = { ...THINKERS, ...(CLANG.isThere && { "bot.wasm": buildC(C_THINKER) }) };
    const bots = Object.keys(files).flatMap((file) => ["--bot", file]);
    const args = [CLI, ..."match maze --sandbox --budget-factor 0.1 --rounds 12 --seed 1 --json".split(" "), ...bots];
    const cwd = scratch(files);
    const [here, there] = await Promise.all([
      startNode(args, { cwd }).done,
      start(OTHER_NODE, args, { cwd, env: { TZ: "Asia/Kathmandu" } }).done,
    ]);
    expect(there).toEqual(here);
    for (const { faults, budget } of JSON.parse(here.stdout).players) {
      expect(faults).toEqual(NO_FAULTS);
      expect(budget.peak / budget.allowed).toBeGreaterThan(0.1);
    }
  },
);

test("ringside.mjs fetches Python once, from the server that handed it out", async () => {
  const server = await startServer();
  const kit = await (await fetch(`${server.url}/ringside.mjs`)).text();
  expect(kit.length).toBeLessThan(2_000_000);
  const cwd = scratch({
    ...THINKERS,
    "ringside.mjs": kit,
    "copied.mjs": readFileSync(packagePath("dist/web/ringside.mjs")),
  });
  const runtimes = join(cwd, "home/runtimes");
  const line = "match maze --bot bot.py --sandbox --budget-factor 0.1 --rounds 2".split(" ");
  const play = (file) => startNode([file, ...line], { cwd, env: { RINGSIDE_HOME: join(cwd, "home") } }).done;

  expect(await play("copied.mjs")).toMatchObject({ code: 2, stderr: expect.stringContaining("set RINGSIDE_SERVER") });
  expect(existsSync(runtimes)).toBe(false);
  const fetching = { code: 0, stderr: `Fetching the python runtime from ${server.url}.\n` };
  expect(await play("ringside.mjs")).toMatchObject(fetching);
  expect(await play("copied.mjs")).toMatchObject({ code: 0, stderr: "" });
  writeFileSync(join(runtimes, readdirSync(runtimes)[0]), "cut short");
  expect(await play("ringside.mjs")).toMatchObject(fetching);
});
