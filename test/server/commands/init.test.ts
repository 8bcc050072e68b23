import { appendFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { linkModule } from "../../../server/games/plugins/link.ts";
import { findBot } from "../../../server/match/bot-source.ts";
import { readCode } from "../../../server/match/launch/bot-files.ts";
import { packagePath } from "../../../server/paths.ts";
import { ringside, scratch, startNode } from "../../support/cli.ts";
import { AUCTION, improve, samplesIn } from "../../support/guide.ts";
import { startServer } from "../../support/server.ts";

test("init overwrites nothing", async () => {
  const cwd = scratch({ "bot.ts": "mine" });
  expect(await ringside(["init"], { cwd })).toMatchObject({ code: 2, stderr: expect.stringMatching(/already there/) });
  expect([readdirSync(cwd), readFileSync(join(cwd, "bot.ts"), "utf8")]).toEqual([["bot.ts"], "mine"]);
});

const ON_BATTLECODE = ["init", "zombies", "--language", "java"];

test("the Java starter for zombies is its package, whether that or the whole folder is given", async () => {
  const cwd = scratch({ "classes/mybot/Archon.class": "" });
  expect((await ringside(ON_BATTLECODE, { cwd })).stdout).toContain("ringside match zombies --bot mybot --bot random");
  expect(readdirSync(join(cwd, "battlecode"))).toEqual(["common", "ringside"]);
  for (const path of [cwd, join(cwd, "mybot")]) {
    expect(findBot(path, [])).toMatchObject({ language: "java", file: join(cwd, "mybot/RobotPlayer.java") });
    expect([...readCode(path).files.keys()]).toEqual([
      "Archon.java",
      "Moving.java",
      "RobotPlayer.java",
      "Soldier.java",
    ]);
  }
});

test("a second init keeps a changed package, and its advice renews the library", async () => {
  const cwd = scratch();
  const init = (...flags) => ringside([...ON_BATTLECODE, ...flags], { cwd });
  await init();
  const changed = ["mybot/Archon.java", "battlecode/common/Clock.java", "battlecode/common/Team.java"];
  for (const path of changed) appendFileSync(join(cwd, path), "// Changed.");
  rmSync(join(cwd, "mybot/Soldier.java"));
  expect((await init()).stderr).toMatch(/another --dir, or delete battlecode. and give --no-bot to keep mybot.\.\n$/);

  rmSync(join(cwd, "battlecode"), { recursive: true });
  expect((await init("--no-bot")).code).toBe(0);
  expect(changed.map((path) => readFileSync(join(cwd, path), "utf8").endsWith("// Changed."))).toEqual([
    true,
    false,
    false,
  ]);
  expect(readdirSync(join(cwd, "mybot"))).not.toContain("Soldier.java");
});

test("the kit links a plug-in's renderer into the page of a match", async () => {
  const cwd = scratch(AUCTION);
  const kit = (line) =>
    startNode([packagePath("dist/web/ringside.mjs"), ...`${line} --plugin auction`.split(" ")], {
      cwd,
      env: { RINGSIDE_HOME: join(cwd, "home") },
    }).done;
  await kit("match auction --bot random --bot random --replay a.ringside");
  expect(await kit("replay export a.ringside")).toMatchObject({ code: 0, stderr: "" });
  const [, renderer] = /id="renderer">data:[^,]*,([^<]*)/.exec(readFileSync(join(cwd, "a.html"), "utf8"));
  expect(Buffer.from(renderer, "base64").toString()).toBe(await linkModule(join(cwd, "auction/renderer.ts")));
});

test("what init writes plays with nothing installed, as the docs say", async () => {
  const improved = improve(samplesIn("first-bot.md", "ts"));
  const cwd = scratch({ "better.ts": improved, "own.mjs": samplesIn("sdk.md", "js")[0] });
  const node = (line) => startNode(line.split(" "), { cwd, env: { RINGSIDE_HOME: join(cwd, "home") } });
  expect((await ringside(["init"], { cwd })).stdout).toContain("node ringside.mjs match maze --bot bot.ts");

  const match = "ringside.mjs match maze --bot bot.ts --bot better.ts --map small --rounds 20 --seed 1 --json";
  const played = await node(`${match} --deadline 30000 --replay a.ringside`).done;
  expect(played.stderr).toBe("");
  for (const { score } of JSON.parse(played.stdout).players) expect(score).toBeGreaterThan(0);
  expect(JSON.parse((await node(`${match} --sandbox`).done).stdout)).toMatchObject(JSON.parse(played.stdout));
  expect(await node("ringside.mjs replay export a.ringside").done).toMatchObject({ code: 0, stderr: "" });
  const compared = await node("ringside.mjs compare maze greedy random --rounds 5 --max-pairs 1 --jobs 1").done;
  expect(compared.code, compared.stderr).toBe(0);
  expect(await node("ringside.mjs serve --host 127.0.0.1").done).toMatchObject({
    code: 2,
    stderr: 'ringside: ringside.mjs has no "serve"; that is in the full package.\n',
  });

  const server = await startServer();
  const own = node(`own.mjs ${server.url}`);
  await Promise.race([server.connected("ada"), own.waitFor(/never/)]);
  await server.order({ players: ["ada"], rounds: 7 });
  await own.waitFor(/^7$/m);
  const submitted = await node(`ringside.mjs submit ${server.url} bot.ts --name ada --game maze`).done;
  expect(submitted.stdout).toContain("Handed in version 1 of ada's maze bot");
});
