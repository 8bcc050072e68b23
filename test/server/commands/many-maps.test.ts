import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { CLI, ringside, scratch } from "../../support/cli.ts";

const CORRIDOR = "#########\n#S.*.*.S#\n#########\n";
const ROOM = "#######\n#S..*.#\n#.*.*.#\n#.*..S#\n#######\n";
const SLEEPER = 'export default { act: () => "SLEEP" };';

const run = async (line, cwd) => ringside(Array.isArray(line) ? line : line.split(" "), { cwd });
const json = async (line, cwd) => JSON.parse((await run(line, cwd)).stdout);

/** As a user would: pasted into a shell. */
function playAgain(command, cwd) {
  const line = `${command.replace(/^ringside/, '"$0" "$1"')} --json`;
  return JSON.parse(execFileSync("sh", ["-c", line, process.execPath, CLI], { cwd, stdio: "pipe" }).toString());
}

test("compare takes a folder, leaves out what is no map, and gives the command for each loss", async () => {
  const cwd = scratch({
    "ada's $maps/10.txt": CORRIDOR,
    "ada's $maps/9.txt": ROOM,
    "ada's $maps/README.md": "Mine",
    "ada's $maps/9.txt~": ROOM,
    "ada's $maps/9.txt.bak": ROOM,
    "ada's $maps/.DS_Store": "\0",
    "ada's $maps/old/1.txt": ROOM,
    "my bot.ts": SLEEPER,
  });
  const line = ["compare", "maze", "my bot.ts", "greedy", "--map", "ada's $maps", "--rounds", "9", "--max-pairs", "3"];
  const { stdout, stderr } = await run([...line, "--sandbox", "--json"], cwd);
  expect(stderr.match(/^Left out [^:]+/gm)).toEqual(["Left out old", "Left out README.md"]);
  const { maps, lost } = JSON.parse(stdout);
  expect(maps).toEqual([
    { map: "9.txt", wins: 0, draws: 0, losses: 4 },
    { map: "10.txt", wins: 0, draws: 0, losses: 2 },
  ]);
  expect(lost).toHaveLength(6);
  expect(playAgain(lost[3].command, cwd)).toMatchObject({
    seed: lost[3].seed,
    players: [
      { name: "greedy", score: 2 },
      { name: "my bot", rank: 2, budget: { allowed: 3_000_000 } },
    ],
  });
});

test("the report has a row for each map, the worst first, and then every loss", async () => {
  const cwd = scratch({ "a.txt": CORRIDOR });
  const { stdout } = await run("compare maze random planner --map small a.txt --rounds 9 --max-pairs 4 --seed 1", cwd);
  const rows = [...stdout.matchAll(/^(small|a\.txt) +(\d) +\d +(\d)$/gm)].map(([, , wins, losses]) => [+wins, +losses]);
  expect(rows).toHaveLength(2);
  expect(rows[0][0] - rows[0][1]).toBeLessThanOrEqual(rows[1][0] - rows[1][1]);
  expect(stdout.match(/^ {2}ringside match maze .* --rounds 9$/gm)).toHaveLength(rows[0][1] + rows[1][1]);
});

test.each([
  ["maze greedy random --map small large", ["small", "large"]],
  ["maze --map small large greedy random", ["small", "large"]],
  ["--map small maze greedy --map=large random", ["small", "large"]],
  ["maze greedy random --map=one/a.txt two/a.txt --map small", ["one/a.txt", "two/a.txt", "small"]],
])("compare %s", async (line, names) => {
  const cwd = scratch({ "one/a.txt": ROOM, "two/a.txt": CORRIDOR });
  const { bots, maps } = await json(`compare ${line} --rounds 1 --max-pairs 1 --jobs 1 --json`, cwd);
  expect([bots.map(({ name }) => name), maps.map(({ map }) => map)]).toEqual([["greedy", "random"], names]);
});

test("a file that has a named map's name stays that file, in the report and in its command", async () => {
  const cwd = scratch({ small: CORRIDOR, "bots/sleeper.ts": SLEEPER });
  const { maps, lost } = await json(
    "compare maze bots/sleeper.ts planner --map . small --max-pairs 1 --seed 1 --json",
    cwd,
  );
  expect(maps.map(({ map }) => map)).toEqual(["./small", "small"]);
  expect(playAgain(lost[0].command, cwd).players.reduce((rice, { score }) => rice + score, 0)).toBe(2);
});

test.each([
  ["maze greedy random --map small smal", 'maze has no map named "smal"'],
  ["maze greedy random --map small notes/README.md", "README.md: line 1"],
  ["maze greedy random --map notes", "The folder notes holds no map of maze."],
  ["maze greedy random --map maps/*.txt", "There is no file maps/*.txt; give the maps' folder."],
  ["maze greedy random planner --map small", "too many arguments"],
  ["royale hunter random --map notes", "royale takes no map"],
  ["zombies random random --map armageddon", "An Armageddon map takes one bot, not 2."],
])("compare %s is refused", async (line, message) => {
  const { code, stderr } = await run(`compare ${line}`, scratch({ "notes/README.md": "Mine" }));
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("maps that do not fit the seats are named and left out, whichever the seats are", async () => {
  const terms = "--map armageddon open --rounds 2 --jobs 1 --json";
  const compared = await run(`compare zombies random random --max-pairs 1 ${terms}`);
  expect(compared.stderr).toContain("Left out armageddon: An Armageddon map takes one bot, not 2.");
  expect(JSON.parse(compared.stdout).maps).toMatchObject([{ map: "open" }]);

  const survived = await run(`tournament run zombies --format survival --bot random --bot random ${terms}`);
  expect(survived.stderr).toContain("Left out open: This map takes two bots");
  expect(JSON.parse(survived.stdout).maps).toMatchObject([{ map: "armageddon", matches: 2 }]);

  const planned = await json(
    `tournament plan --game zombies --format survival --entrants 5 --map armageddon open --json`,
  );
  expect(planned.matches).toEqual({ min: 5, max: 5 });
});

test("a tournament reports by map, and its commands find a roster's bots from the working folder", async () => {
  const cwd = scratch({
    "maps/a.txt": CORRIDOR,
    "maps/b.txt": ROOM,
    "maps/c.txt": ROOM,
    "class/roster.csv": "name,bot\nada,ada/bot.ts\nbob,Greedy\n",
    "class/ada/bot.ts": SLEEPER,
  });
  const line =
    "tournament run maze --format single-elimination --roster class/roster.csv --map maps --rounds 9 --seed 1";
  const { maps, stages } = await json(`${line} --json`, cwd);
  expect(maps[0]).toEqual({
    map: "a.txt",
    matches: 1,
    entrants: [
      { name: "bob", wins: 1, draws: 0, losses: 0, score: 2 },
      { name: "ada", wins: 0, draws: 0, losses: 1, score: 0 },
    ],
  });
  const [, { command, result }] = stages[0].contests[0].matches;
  expect(playAgain(command, cwd).digest).toBe(result.digest);

  const { stdout } = await run(line, cwd);
  expect(stdout).toContain(`ada lost to bob: ${command}\n`);
  expect(stdout).toContain("The tournament ended before 1 map had a turn: c.txt");
});

test("a roster's folder that is named like a house bot is still that folder in a command", async () => {
  const cwd = scratch({ "roster.csv": "name,bot\nada,./greedy\nbob,planner\n", "greedy/bot.ts": SLEEPER });
  const line = "tournament run maze --format round-robin --best-of 1 --roster roster.csv --rounds 9 --sandbox --json";
  const [{ command, result }] = (await json(line, cwd)).stages[0].contests[0].matches;
  expect(playAgain(command, cwd).digest).toBe(result.digest);
});

test("those who play alone have a score on each map, and no wins or losses", async () => {
  const line =
    "tournament run zombies --format survival --bot random --bot random --map armageddon --rounds 2 --jobs 1";
  expect((await run(line)).stdout).toMatch(/^On armageddon +Score\n {2}random( 2)? +2$/m);
});
