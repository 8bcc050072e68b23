import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { decodeReplay } from "../../../../shared/replay/file.ts";
import { ringside, scratch, startRingside } from "../../../support/cli.ts";
import { longTest } from "../../../support/needs.ts";

const tournament = (line, options) => ringside(["tournament", ...line.split(" ")], options);

test("plan prints the groups, the matches and the longest time", async () => {
  const { stdout } = await tournament("plan --format groups --entrants 31 --game maze --rounds 100 --json");
  expect(JSON.parse(stdout)).toMatchObject({
    stages: [{ groups: [8, 8, 8, 7] }, { groups: [4] }],
    matches: { min: 5, max: 10 },
    longest: { maze: { promptMs: 4 * 100 * 150 } },
  });
});

test("plan names the games that a format does not fit", async () => {
  const { stdout } = await tournament("plan --format groups --entrants 31");
  expect(stdout).toMatch(/Group stage 1 +3 groups of 8, 1 group of 7 +4 to 8/);
  expect(stdout).toContain("Not for zombies: 31 entrants make a group of 8");
});

longTest("run plays a roster to the same end on any number of cores, and its standings seed a final", async () => {
  const cwd = scratch({
    "class.csv": "\uFEFFSpring cup;\r\nName;Bot;Id\r\nZoë;greedy;7\r\n=Bo;random\r\n\r\nCy;idle.js\r\n",
    "idle.js": 'export default { act: () => console.log("zzz") ?? "SNORE" };',
  });
  const common = "run maze --roster class.csv --map small --rounds 60 --seed 1 --json";
  const league = `${common} --format round-robin --best-of 1`;
  const { stdout, stderr } = await tournament(`${league} --jobs 2 --csv table.csv --replays games`, { cwd });
  const { champion, standings, stages } = JSON.parse(stdout);
  expect([champion, ...standings.map(({ name }) => name)]).toEqual(["Zoë", "Zoë", "=Bo", "Cy"]);
  expect(standings[0].details).toEqual({ Id: "7" });
  expect(readFileSync(join(cwd, "table.csv"), "utf8")).toMatch(/,Id\r\n1,Zoë,.*,7\r\n/);
  expect(stderr).toContain("3 of 3 matches");
  expect(stderr.match(/Cy's first (output|fault)/g)).toHaveLength(2);
  expect((await tournament(`${league} --jobs 1`, { cwd })).stdout).toBe(stdout);

  const [{ id, result }] = stages[0].contests[0].matches;
  expect(readdirSync(join(cwd, "games"))).toHaveLength(3);
  expect(decodeReplay(readFileSync(join(cwd, "games", `${id}.ringside`))).result).toEqual(result);

  const final = await tournament(`${common} --format single-elimination --seeding table.csv --top 2 --jobs 1`, { cwd });
  expect(JSON.parse(final.stdout).standings).toMatchObject([
    { name: "Zoë", seeding: 1 },
    { name: "=Bo", seeding: 2 },
  ]);
});

test("run shows the tie-break that ended a series of draws", async () => {
  const cwd = scratch({ "idle.ts": "export default { act: () => null };" });
  const line = "run maze --format single-elimination --best-of 1 --bot idle.ts --bot idle.ts --rounds 1 --sandbox";
  const { stdout } = await tournament(line, { cwd });
  expect(stdout).toContain("Level on points; decided by the lot drawn at the start.");
  expect(stdout).toMatch(/idle( 2)? is champion after 2 matches/);
});

test("run refuses a tournament that cannot work, in one line and before any match", async () => {
  expect(await tournament("run royale --format survival --bot random --bot random")).toEqual({
    code: 2,
    stdout: "",
    stderr: "ringside: survival has one bot in a match, but royale takes at least 2.\n",
  });
});

test.each(["SIGINT", "SIGKILL"])("no bot outlives a %s, though a worker started it", async (signal) => {
  // Each bot holds a socket open for as long as it lives, and heeds neither its input nor a polite signal.
  const sockets = [];
  const server = createServer(
    (socket) => sockets.push(socket.on("error", () => {}).resume()) === 4 && server.emit("full"),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const bot = `process.on("SIGINT", () => {}); require("node:net").connect(${server.address().port}, "127.0.0.1");`;
  const cwd = scratch({ "deaf.cjs": bot, "all.csv": "a\nb\nc\nd" });
  const line = "tournament run maze --format swiss --roster all.csv --jobs 2 --deadline 60000 --bot";
  const { child, done } = startRingside([...line.split(" "), "node deaf.cjs"], { cwd });
  await once(server, "full");
  const closed = sockets.map((socket) => new Promise((resolve) => socket.once("close", resolve)));
  child.kill(signal);
  await Promise.all(closed);
  expect((await done).stderr).not.toContain("Error");
});
