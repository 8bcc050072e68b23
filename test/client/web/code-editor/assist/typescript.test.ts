import { expect, test } from "vitest";
import { openTypeScript } from "../../../../../client/web/code-editor/assist/typescript/service.ts";
import { asking, PLUGIN } from "./asking.ts";

const { complete, labels, explain, signature } = asking(openTypeScript, "bot.ts");

const typed = (game, body, parameters = "view, context") =>
  `import { ${game} } from "ringside";\nexport default { act(${parameters}) { ${body} } } satisfies ${game}.Bot;`;
const bare = (body, parameters = "view, context") => `export default { act(${parameters}) { ${body} } };`;
const perRobot = (body) => `import { zombies } from "ringside";\nexport default zombies.perRobot((r) => { ${body} });`;
const MOUSE = ["score", "seat", "x", "y"];
const MAZE_ACTIONS = ["DOWN", "EAT", "LEFT", "NONE", "RIGHT", "SLEEP", "UP"];

test.each([
  ["maze", typed("maze", "view.others[0].‸"), MOUSE],
  ["maze", typed("maze", "for (const m of view.others) m.‸"), MOUSE],
  ["maze", typed("maze", "rivals.filter((m) => m.‸)", "{ others: rivals }"), MOUSE],
  ["maze", typed("maze", "maze.exits(view.maze, view)[0].‸"), ["move", "x", "y"]],
  ["maze", typed("maze", 'return "‸"'), MAZE_ACTIONS],
  ["maze", typed("maze", "// view.‸\n"), []],
  ["maze", typed("maze", 'console.log("view.‸")'), []],
  ["royale", typed("royale", 'view.zones[0].status === "‸"'), ["closed", "open", "warned"]],
  ["royale", typed("royale", "return { ‸ }"), expect.arrayContaining(["shoot"])],
  ["zombies", perRobot("r.‸"), expect.arrayContaining(["move", "senseHostiles", "memory"])],
  ["zombies", perRobot('r.move("‸")'), ["E", "N", "NE", "NW", "S", "SE", "SW", "W"]],
  ["maze", 'import { ‸ } from "ringside";', expect.arrayContaining(["maze", "royale", "zombies"])],
  ["maze", 'import { maze } from "./ringside.mjs"; maze.‸', expect.arrayContaining(["path", "RICE"])],
])("in %s, %j completes", (game, code, expected) => {
  expect(labels(game, code).sort()).toEqual(expected);
});

test.each([
  [bare("v.others[0].‸", "v"), MOUSE],
  [bare("setup.‸", "_, { setup }"), ["height", "rounds", "width"]],
  [bare('return "‸"'), MAZE_ACTIONS],
  ['export default { act: async (v) => "‸" };', MAZE_ACTIONS],
  ["export default { act: v => v.others[0].‸ };", MOUSE],
  ["function flee(view) { view.others[0].‸ }", MOUSE],
  [`const far = (m) => m.‸; function flee(all) { far(all[0]) }\n${bare("flee(view.others)")}`, MOUSE],
])("with no types written, %j completes in TypeScript and JavaScript", (code, expected) => {
  for (const path of ["bot.ts", "bot.js"]) expect(labels("maze", code, {}, path).sort(), path).toEqual(expected);
});

test("a type follows a call into another file, and one that is written is left alone", () => {
  const bot = `import { far } from "./plans/far.ts";\n${bare("far(view.others[0])")}`;
  expect(labels("maze", "export function far(m) { m.‸ }", { "bot.ts": bot }, "plans/far.ts").sort()).toEqual(MOUSE);
  expect(labels("maze", "function f(view: { own: 1 }) { view.‸ }")).toEqual(["own"]);
  expect(labels("maze", typed("maze", "context.memory.‸").replace(".Bot", ".Bot<{ seen: 1 }>"))).toEqual(["seen"]);
});

test("a plug-in's view, action and setup come from its schemas", () => {
  const bot = (body) => `import type { Bot } from "ringside";\n${bare(body).replace(/;$/, " satisfies Bot;")}`;
  expect(labels(PLUGIN, bot("view.lots[0].‸")).sort()).toEqual(["kind", "owner", "prize"]);
  expect(labels(PLUGIN, bot('return "‸"'))).toEqual(["PASS"]);
  expect(labels(PLUGIN, bare("context.setup.‸")).sort()).toEqual(["height", "rounds", "width"]);
  expect(explain(PLUGIN, bot("view.‸coins")).doc).toBe("What you have left to bid.");
  const starter = 'import type { View } from "./ringside-plugin/game.ts";\nconst coinsOf = (seen: View) => seen.‸';
  expect(labels(PLUGIN, starter).sort()).toEqual(["coins", "lots"]);
});

test.each([
  ["maze", typed("maze", "maze.‸")],
  ["maze", bare("context.‸")],
  ["maze", bare("view.‸")],
  ["royale", bare("view.‸")],
  ["royale", typed("royale", "royale.‸")],
  ["zombies", bare("view.robots[0].‸")],
  ["zombies", perRobot("r.‸")],
  ["zombies", perRobot("zombies.‸")],
])("in %s, each choice in %j has a sentence", (game, code) => {
  const { of, choices } = complete(game, code);
  expect([of, choices.filter(({ explanation }) => !explanation.doc)]).toEqual(["members", []]);
});

test("places are those of the author's text, whatever types were written in before them", () => {
  const code = bare("context.timeL‸eftMs()");
  const from = code.indexOf("timeL");
  for (const path of ["bot.ts", "bot.js"]) {
    expect(complete("maze", code, {}, path)).toMatchObject({ of: "members", from });
    expect(explain("maze", code, {}, path)).toMatchObject({ from, to: from + 10, code: "timeLeftMs(): number" });
    expect(explain("maze", bare("", "‸view"), {}, path).doc).toMatch(/your mouse/);
  }
  const string = bare('return "SL‸"');
  expect(complete("maze", string)).toMatchObject({ of: "strings", from: string.indexOf("SL") });
});

test("a signature marks the argument that is being typed", () => {
  const { code, active, doc } = signature("zombies", perRobot('r.build("soldier", "N", ‸)'));
  expect(code.slice(...active)).toMatch(/^\.\.\.directions: .*Direction\[\]$/);
  expect(doc).toMatch(/builds/i);
});

test.each(['const a = "UP"‸', 'if (view.x === "a"‸) {}', 'view["x"‸]', "const a = `b`‸", 'return "EAT"‸'])(
  "the quote that ends %j opens no list",
  (body) => expect(complete("maze", bare(body))?.of ?? "names").toBe("names"),
);
