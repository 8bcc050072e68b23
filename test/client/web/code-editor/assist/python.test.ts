import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openPython } from "../../../../../client/web/code-editor/assist/python/service.ts";
import { asking, PLUGIN } from "./asking.ts";

const { complete, labels, explain, signature } = asking(openPython, "bot.py");

const indented = (body) => body.replace(/^/gm, "    ");
const act = (body, head = "act(view, context)") =>
  `import ringside\n\ndef ${head}:\n${indented(body)}\n\nringside.run(${head.split("(")[0]}, game="any")\n`;
const perRobot = (body) =>
  `from ringside import zombies\n\ndef each(r):\n${indented(body)}\n\nbot = zombies.per_robot(each)\n`;
const having = (...some) => expect.arrayContaining(some);
const MOUSE = ["score", "seat", "x", "y"];
const MAZE_ACTIONS = ["DOWN", "EAT", "LEFT", "NONE", "RIGHT", "SLEEP", "UP"];
const DIRECTIONS = ["E", "N", "NE", "NW", "S", "SE", "SW", "W"];

test.each([
  'view["others"][0]["‸"]',
  'if view["others"][0]["‸',
  "view.get('others')[-1].get('‸')",
  'for m in view["others"][1:]:\n    m["‸"]',
  'for i, m in enumerate(sorted(view["others"])):\n    m["‸"]',
  'for a, (i, m) in zip(view["maze"], enumerate(view["others"])):\n    m["‸"]',
  '[m["‸"] for m in view["others"]]',
  'next(m for m in view["others"] if m["x"])["‸"]',
  'min(view["others"], key=lambda m: m["‸"])',
  'view["others"].sort(key=lambda m: m["‸"])',
  'context.random.choice(view["others"])["‸"]',
  'x, rivals = view["x"], view["others"]\nrivals[0]["‸"]',
  'best = None\nfor m in view["others"]:\n    if best and best["‸"]:\n        best = m',
  'near = []\nfor m in view["others"]:\n    near.append(m)\nnear[0]["‸"]',
  'by_seat = {m["seat"]: m for m in view["others"]}\nfor seat, m in by_seat.items():\n    m["‸"]',
  'if (m := view["others"][0]) and "‸" in m: pass',
  "print(f\"{view['others'][0]['‸']}\")",
  'def first(all):\n    return all[0]\nfirst(view["others"])["‸"]',
  'def far(m):\n    m["‸"]\nfar(m=view["others"][0])',
  'def far(m: "ringside.maze.Mouse | None"):\n    m["‸"]',
  'class Plan:\n    def __init__(self, v):\n        self.rivals = v["others"]\n    def go(self):\n        self.rivals[0]["‸"]\nPlan(view)',
])("a mouse's keys are offered in %j", (body) => {
  expect(labels("maze", act(body)).sort()).toEqual(MOUSE);
});

test.each([
  ["maze", act('v["others"][0]["‸"]', "think(v, c)"), MOUSE],
  ["maze", act('c.setup["‸"]', "think(v, c)"), ["height", "rounds", "width"]],
  ["maze", 'def flee(view):\n    view["others"][0][‸]', MOUSE.map((key) => `"${key}"`)],
  ["maze", act('return "‸"'), MAZE_ACTIONS],
  ["maze", act('return moves[0] if moves else "‸"'), MAZE_ACTIONS],
  ["maze", act("context.‸\nreturn None"), having("round", "memory", "time_left_ms", "debug")],
  ["maze", act("context.random.‸"), having("choice", "shuffle")],
  ["maze", act("ringside.‸"), having("run", "maze_path")],
  ["maze", act("ringside.‸"), expect.not.arrayContaining(["os"])],
  ["maze", act("x = 1\n‸"), having("x", "view", "ringside", "sorted")],
  ["maze", act('print("view.‸")'), []],
  ["maze", act("# view.‸"), []],
  ["maze", act("for vi‸ in []: pass"), []],
  ["maze", "from ringside import ‸", having("zombies", "run")],
  ["maze", act("context.debug(li‸)"), having("lines=")],
  ["maze", 'from ringside import Context\ndef f(c: Context):\n    c.setup["‸"]', ["height", "rounds", "width"]],
  ["royale", act('match view["zones"][0]["status"]:\n    case "‸":\n        pass'), ["closed", "open", "warned"]],
  ["maze", act('"""Doc."""\nx = 1\n    context.‸\nif x:\n    pass'), having("round")],
  ["maze", act("x = 1").replace("    x", "    y = 1\nz = 1\n    context.‸\n    x"), having("round")],
  ["maze", "import ‸", having("ringside")],
  ["royale", act('if view["zones"][0]["status"] == "‸": pass'), ["closed", "open", "warned"]],
  ["royale", act('if view["zones"][0]["status"] in ("open", "‸"): pass'), ["closed", "open", "warned"]],
  ["royale", act('return {"‸"}'), ["shoot"]],
  ["zombies", act('orders = {}\norders[1] = [{"do": "‸"}]\nreturn orders'), having("move", "attack", "pack")],
  ["zombies", act('return {1: [{"do": "move", "‸"}]}'), ["dir", "do"]],
  ["zombies", act('return {1: [{"do": "move", "dir": ["‸"]}]}'), having(...DIRECTIONS)],
  ["zombies", perRobot("r.‸"), having("move", "sense_hostiles", "memory", "type")],
  ["zombies", perRobot('r.build("soldier", "N", "‸")'), DIRECTIONS],
  ["zombies", perRobot('r.sense_hostiles()[0]["‸"]'), having("health", "coreReady")],
  ["zombies", perRobot('zombies.STATS[r.type]["‸"]'), having("cost", "sight")],
  ["zombies", perRobot('if r.type == "‸": pass'), having("archon", "soldier")],
  ["zombies", "from ringside import *\n@zombies.per_robot\ndef bot(r):\n    r.‸", having("move")],
  ["zombies", act("army = ringside.zombies.Army(context.setup)\narmy.terrain.‸"), having("rubble_at")],
])("in %s, %j completes", (game, code, expected) => {
  expect(labels(game, code).sort()).toEqual(expected);
});

test("a type follows a call into another file, and back", () => {
  const plans = 'def first(all):\n    """The first."""\n    return all[0]\n';
  const bot = (body) => `from plans import first as head\nimport plans\n${act(body)}`;
  expect(
    labels("maze", bot('head(view["others"])\nplans.first(view["others"])["‸"]'), { "plans.py": plans }).sort(),
  ).toEqual(MOUSE);
  const others = { "bot.py": bot('plans.first(view["others"])') };
  expect(labels("maze", plans.replace("[0]", '[0]["‸"]'), others, "plans.py").sort()).toEqual(MOUSE);
});

test("a plug-in's view, action and setup come from its schemas", () => {
  expect(labels(PLUGIN, act('view["lots"][0]["‸"]')).sort()).toEqual(["kind", "owner", "prize"]);
  expect(labels(PLUGIN, act('return "‸"'))).toEqual(["PASS"]);
  expect(labels(PLUGIN, act('context.setup["‸"]')).sort()).toEqual(["height", "rounds", "width"]);
  expect(explain(PLUGIN, act('view["‸coins"]'))).toMatchObject({
    code: "coins: int",
    doc: "What you have left to bid.",
  });
});

test.each([
  ["maze", act("context.‸")],
  ["maze", act("ringside.‸")],
  ["maze", act('view["‸"]')],
  ["royale", act('view["‸"]')],
  ["zombies", act('view["robots"][0]["‸"]')],
  ["zombies", perRobot("r.‸")],
])("in %s, each choice in %j has a sentence", (game, code) => {
  const bare = complete(game, code).choices.filter(({ explanation }) => !explanation.doc);
  expect(bare.map(({ label }) => label)).toEqual([]);
});

test("a word is explained, and a signature marks the argument that is being typed", () => {
  expect(explain("maze", act("context.‸setup")).code).toBe("setup: Setup");
  expect(explain("maze", act('view["‸others"]'))).toMatchObject({
    code: "others: list[Mouse]",
    doc: "The other mice.",
  });
  expect(explain("maze", act("pass", "act(‸view, context)")).doc).toMatch(/your mouse/);
  const marked = (body) => {
    const { code, active } = signature("zombies", perRobot(body));
    return code.slice(...active);
  };
  expect(marked("r.build(‸)")).toBe("type: Buildable");
  expect(marked('r.build("soldier", "N", ‸)')).toBe("*directions: Direction");
  expect(marked('r.debug("hm", lines=‸)')).toMatch(/^lines: /);
});

test.each(["maze", "royale", "zombies"])(
  "each key and member in the %s starter is offered as its line is typed",
  (game) => {
    const starter = readFileSync(`client/starters/python/${game}.py`, "utf8");
    const uses = [...starter.matchAll(/(?<=\w\["|\b(?:context|robot|ringside|zombies)\.)\w+/g)];
    expect(uses.length).toBeGreaterThan(5);
    for (const { 0: word, index } of uses) {
      const before = starter.slice(0, index);
      // A comprehension does not yet say what it loops over.
      if (/(#|""").*$/.test(before) || /^.* for \w+ in /.test(starter.slice(index))) continue;
      expect(labels(game, `${before}‸${starter.slice(starter.indexOf("\n", index))}`), before).toContain(word);
    }
  },
);

test("no half-written code makes it throw or go round in circles", () => {
  const circles =
    "class A(B): pass\nclass B(A): pass\na = b\nb = a\nT = T\ndef f(x: T): return f(f(x)).y\nA().z\nf(a)[b]\n";
  const starter = readFileSync("client/starters/python/zombies.py", "utf8") + circles;
  for (let at = 0; at < starter.length; at += 17)
    for (const code of [`${starter.slice(0, at)}‸`, `${starter.slice(0, at)}‸${starter.slice(at)}`])
      for (const ask of [complete, explain, signature]) expect(() => ask("zombies", code), code).not.toThrow();
});

test.each(['a = "UP"‸', 'view["x"‸]', 'return "EAT"‸', '"""Moves."""‸', 'view["others"][0]["x"]‸'])(
  "the end of %j opens no list",
  (body) => expect(complete("maze", act(body))?.of ?? "names").toBe("names"),
);
