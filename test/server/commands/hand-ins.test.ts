import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeReplay } from "../../../shared/replay/file.ts";
import { NO_FAULTS, python } from "../../support/bots.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { spawnServer, startServer } from "../../support/server.ts";
import { zipOf } from "../../support/zip.ts";

const FILES = {
  "bot.py": python('return moves.first(open("data/moves.txt").read())', "import moves"),
  "moves.py": "first = lambda text: text.split()[0]",
  "data/moves.txt": "DOWN UP",
};
const FOLDER = Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`ada/${path}`, text]));
const TS = 'export default { act(_, { round }) { for (let i = 0; i < round * 1e5; i++); return "UP"; } };';

test("a match reports each counted bot's budget, and its replay keeps the factor for debug", async () => {
  const cwd = scratch({ ...FOLDER, "bo.zip": zipOf({ "bo/bot.ts": TS }) });
  const run = async (line) => JSON.parse((await ringside(line.split(" "), { cwd })).stdout);
  const terms = "--sandbox --budget-factor 0.5 --rounds 3 --map small --replay a.ringside --json";
  const { players } = await run(`match maze --bot ada --bot bo.zip --bot greedy ${terms}`);
  const { spec, journal } = decodeReplay(readFileSync(join(cwd, "a.ringside")));
  const used = journal.map(({ receipts }) => receipts[1].budget.used);

  expect([spec.budgetFactor, journal[2].actions.slice(0, 2)]).toEqual([0.5, ["DOWN", "UP"]]);
  expect(players.map(({ name, budget }) => [name, budget?.total > 0])).toEqual([
    ["ada", true],
    ["bo", true],
    ["greedy", false],
  ]);
  expect(players[1].budget).toEqual({ total: used[0] + used[1] + used[2], peak: used[2], allowed: 1_500_000 });
  const debugged = await run("replay debug a.ringside bo.zip --seat 1 --round 2 --sandbox --json");
  expect(debugged).toMatchObject({ action: "UP", firstDifference: null, budget: { allowed: 1_500_000 } });
});

test("a roster's folders and zips reach the pool's processes", async () => {
  const cwd = scratch({ ...FOLDER, "bo.zip": zipOf(FOLDER), "class/roster.csv": "name,bot\nAda,../ada\nBo,../bo.zip" });
  const line = "tournament run maze --format round-robin --best-of 1 --play-offs 0 --rounds 2 --sandbox --replays .";
  const { stderr } = await ringside([...line.split(" "), "--roster", "class/roster.csv", "--budget-factor", "2"], {
    cwd,
  });
  const [file] = readdirSync(cwd).filter((name) => name.endsWith(".ringside"));
  const { spec, journal } = decodeReplay(readFileSync(join(cwd, file)));
  expect([spec.budgetFactor, journal[1].actions], stderr).toEqual([2, ["DOWN", "DOWN"]]);
});

test("connect and serve --bot play hand-ins under --sandbox", async () => {
  const cwd = scratch({ "bo/bot.ts": 'export default { act: () => (typeof process === "object" ? null : "UP") };' });
  const server = await spawnServer({ args: ["--sandbox", "--bot", `hosted=${join(cwd, "bo")}`] });
  server.connect("bo", "remote", { args: ["--sandbox"], cwd });
  await server.connected("remote");
  const { id } = await server.finished(
    await server.order({ players: ["hosted", "remote"], rounds: 3, deadlineMs: 60_000 }),
  );
  const { journal, result } = decodeReplay(await server.get(`matches/${id}/replay`));
  expect([journal[2].actions, result.players[1].faults]).toEqual([["UP", "UP"], NO_FAULTS]);
});

test("submit signs up, returns with its saved token, and tells what is wrong and where", async () => {
  const server = await startServer({ args: ["--join-code", "otter"] });
  const cwd = scratch(FOLDER);
  const submit = (rest, home = "home") =>
    ringside(["submit", server.url, ...`${rest} --game maze`.split(" ")], {
      cwd,
      env: { RINGSIDE_HOME: join(cwd, home) },
    });

  const alone = await submit("ada/bot.py --name ada --code otter");
  expect(alone).toMatchObject({ code: 2, stdout: "" });
  expect(alone.stderr).toMatch(/^ringside: bot\.py: Line 3: .*No module named 'moves'.*\n.*moves\.py, give the folder/);
  const { stdout } = await submit("ada --name ada");
  expect(stdout).toContain("Handed in version 1 of ada's maze bot (Python, 3 files, from bot.py).");
  const [, token] = /\/#token=(\S+)/.exec(stdout);
  expect((await server.get("me/maze/versions/1", token)).files).toEqual(FILES);

  await server.post("entrants", { name: "bo", code: "otter" }, null);
  const refusals = await Promise.all([
    submit("ada --name ada --code otter", "another home"),
    submit(`ada --name bo --token ${token}`),
    submit("gone --name cy --code otter"),
  ]);
  expect(refusals.map(({ code, stderr }) => [code, stderr])).toEqual([
    [2, 'ringside: The name "ada" is taken: choose another, or give its token.\n'],
    [2, 'ringside: That token is for "ada", not "bo".\n'],
    [2, 'ringside: There is no file or folder "gone".\n'],
  ]);
});
