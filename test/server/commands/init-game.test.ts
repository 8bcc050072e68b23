import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { loadPack } from "../../../server/games/catalog.ts";
import { playLocally } from "../../../server/match/offline/play.ts";
import { specify } from "../../../shared/match/spec.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { AUCTION } from "../../support/guide.ts";
import { longTest, pythonTest } from "../../support/needs.ts";
import { connectFour, edit, makeQuick, tsc } from "../../support/own-game.ts";

const filesIn = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

pythonTest("the game takes the name given, and passes its tests by the command that is printed", async () => {
  const cwd = scratch();
  const { stdout } = await ringside(["init-game", "four-2", "--dir", "my games/four"], { cwd });
  expect(stdout).toContain('ringside test-game "my games/four"\n');
  expect(stdout).toContain('ringside serve --plugin "my games/four" --game four-2\n');
  const { game, hints } = await loadPack("four-2", [join(cwd, "my games/four")]);
  expect([game.title, [...hints.keys()]]).toEqual(["Four 2", ["random", "searcher"]]);
  const tested = await ringside(["test-game", "my games/four"], { cwd, isLong: true });
  expect(tested).toMatchObject({
    code: 0,
    stderr: "",
    stdout: expect.stringMatching(/✔ starter\.py.*tests 15\n.*fail 0\n/s),
  });
});

test("a copy of the folder passes tsc with nothing installed, and wrong code fails", async () => {
  const cwd = scratch({
    "renderer.ts": `import type { Renderer } from "ringside/game";
      export const draw: Renderer["draw"] = (ctx) => ctx.fillRect(0, 0, 1, 1);`,
    "wrong.ts": `import { z } from "ringside/game";
      import type { Bot } from "ringside";
      import game, { type Action, type View } from "./game.ts";
      ${[
        "z.integer();",
        "const a: z.infer<ReturnType<typeof z.int>> = 'one';",
        "const b: Bot<View, Action> = { act: (view) => view.bored.length };",
        "const c: Bot<View, Action> = { act: (_, { model }) => model().step(['left']).round };",
        "game.step({}, []);",
      ]
        .map((line) => `// @ts-expect-error\n${line}`)
        .join("\n")}`,
  });
  cpSync(await connectFour(), cwd, { recursive: true });
  expect(await tsc(cwd, "--strict --skipLibCheck false")).toBe("");
});

test("the searcher beats random from either seat", async () => {
  const pack = await loadPack("connect-four", [await connectFour()]);
  for (const players of [
    ["searcher", "random"],
    ["random", "searcher"],
  ]) {
    const spec = specify(pack.game, { players, seed: "1", clock: { deadlineMs: 30_000, tickMs: 0 } });
    const { reason, winner } = await playLocally(
      pack,
      spec,
      players.map((name) => ({ kind: "house", name })),
    );
    expect([reason, players[winner]]).toEqual(["four-in-a-line", "searcher"]);
  }
});

test("a bot that stops answering loses at once", async () => {
  const cwd = await connectFour();
  // A first turn has time to spare, for the bot to start in.
  writeFileSync(join(cwd, "mute.ts"), "export default { act: (_, { round }) => round && new Promise(() => {}) };");
  const line = "match connect-four --plugin . --bot mute.ts --bot random --deadline 300 --bank 0 --json";
  const { stdout } = await ringside(line.split(" "), { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ reason: "forfeit", winner: 1, rounds: 3 });
});

test.each([
  [["Connect4"], /^"Connect4" cannot be a game's name: use up to 32 lower-case/],
  [["../up"], /cannot be a game's name/],
  [["a".repeat(33)], /cannot be a game's name/],
  [["maze"], /^"maze" is a built-in game/],
  [["file"], /^Cannot make file: a file is in the way/],
  [["mine"], /^mine.bots\.ts is already there, so nothing was written/],
  [["new", "--types-only"], /^Cannot read the plug-in new/],
])("init-game %s is refused, and writes nothing", async (args, cause) => {
  const cwd = scratch({ file: "", "mine/bots.ts": "mine" });
  const { code, stderr } = await ringside(["init-game", ...args], { cwd });
  expect([code, stderr.replace("ringside: ", "").split("\n")]).toEqual([2, [expect.stringMatching(cause), ""]]);
  expect(readdirSync(cwd, { recursive: true })).toHaveLength(3);
});

test("a second run changes nothing, before or after an edit", async () => {
  const folder = await connectFour();
  const again = () => ringside(["init-game", "connect-four"], { cwd: dirname(folder) });
  expect(await again()).toMatchObject({ code: 0, stdout: expect.stringContaining("is already in the folder") });
  edit(folder, "board.ts", "WIDTH = 7", "WIDTH = 9");
  const edited = filesIn(folder);
  expect(await again()).toMatchObject({ code: 2, stderr: expect.stringContaining("board.ts is already there") });
  expect(filesIn(folder)).toEqual(edited);
});

test("--types-only gives an older plug-in its types", async () => {
  const cwd = scratch(AUCTION);
  expect((await ringside(["init-game", "auction", "--types-only"], { cwd })).code).toBe(0);
  expect(readdirSync(join(cwd, "auction"))).toHaveLength(Object.keys(AUCTION).length + 2);
  expect(await tsc(join(cwd, "auction"))).toBe("");
});

longTest.each([
  ["board.ts", "LINE = 4", "LINE = 5", /✖ four in a line across win/],
  ["starter.ts", "return winning", "return 0 ?? winning", /✖ starter\.ts.*Column 0 is full/s],
  ["game.ts", "() => WIDTH * HEIGHT", "() => 5", /outcome\(\) is still null after the 5 rounds of roundLimit/],
  [
    "game.ts",
    "state.turn = rival;",
    "state.turn = rival; if (state.board.flat().join('').length > 12) state.luck = Math.random();",
    /came out differently/,
  ],
  ["bots.ts", "pick(model().actions(seat), random)", "7", /Round 0: seat 0's action is 7/],
  ["bots.ts", "pick(model().actions(seat), random)", "0", /Column 0 is full/],
  ["bots.ts", "const best =", "const best = now.bets() ??", /bets is not a function.*\n.*bots\.ts:\d+/],
  ["game.test.ts", '"./game.ts"', '"./gmae.ts"', /Cannot find module .*gmae/],
])("test-game fails when %s has %s changed to %s", async (file, before, after, cause) => {
  const cwd = await connectFour();
  makeQuick(cwd, [file]);
  edit(cwd, file, before, after);
  expect(await ringside(["test-game"], { cwd })).toMatchObject({ code: 1, stdout: expect.stringMatching(cause) });
});

pythonTest("test-game fails when starter.py reads what the view lacks", async () => {
  const cwd = await connectFour();
  makeQuick(cwd, ["starter.py"]);
  edit(cwd, "starter.py", '(view["open"])', '(view["moves"])');
  const stdout = expect.stringMatching(/✖ starter\.py.*Round 0: KeyError: 'moves'/s);
  expect(await ringside(["test-game"], { cwd })).toMatchObject({ code: 1, stdout });
});

test("test-game finds a scene that is changed, in a game with no model", async () => {
  const cwd = await connectFour();
  makeQuick(cwd);
  writeFileSync(join(cwd, "bots.ts"), "export default { first: { act: ({ open }) => open[0] } };");
  edit(cwd, "game.ts", "  model: {", "  unused: {");
  edit(cwd, "game.ts", "scene: ({ board }) => ({ board: copyOf(board) })", "scene: ({ board }) => ({ board })");
  const stdout = expect.stringMatching(/✖ first plays.*already returned/s);
  expect(await ringside(["test-game"], { cwd })).toMatchObject({ code: 1, stdout });
});

test("any true value keeps the house bots secret", async () => {
  const folder = await connectFour();
  edit(folder, "bots.ts", "secret = false", 'secret = "true"');
  expect((await loadPack("connect-four", [folder])).hasSecretBots).toBe(true);
});

test("the Java starter still plays once an action is no number", async () => {
  const cwd = await connectFour();
  makeQuick(cwd, ["starter.java"]);
  edit(cwd, "game.ts", "open: z.array(z.int())", "open: z.array(z.object({ x: z.int() }))");
  edit(cwd, "game.ts", "open: openColumns(board)", "open: openColumns(board).map((x) => ({ x }))");
  edit(cwd, "game.ts", "actionSchema: column", "actionSchema: z.preprocess((one) => one.x ?? one, column)");
  const stdout = expect.stringMatching(/starter\.java plays/);
  expect(await ringside(["test-game"], { cwd, isLong: true })).toMatchObject({ code: 0, stdout });
});
