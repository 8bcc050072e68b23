// The Python helper for zombies, held against the TypeScript SDK.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import house from "../../../client/bots/zombies/index.ts";
import { BotRunner } from "../../../client/sdk/bot-runner.ts";
import { readSdk } from "../../../scripts/build/types/read-sdk.mjs";
import { packagePath } from "../../../server/paths.ts";
import game from "../../../shared/games/zombies/index.ts";
import { writeMap } from "../../../shared/games/zombies/maps/write.ts";
import { Simulation } from "../../../shared/match/simulation.ts";
import { specify } from "../../../shared/match/spec.ts";
import { drawnMap } from "../../shared/games/zombies/drawing.ts";
import { start } from "../../support/cli.ts";
import { pythonTest } from "../../support/needs.ts";
import { OK } from "../../support/play.ts";
import twin from "./twins/bot.mjs";

const env = { PYTHONPATH: packagePath("client/starters/python"), PYTHONDONTWRITEBYTECODE: "1" };
const twinPath = (name) => packagePath(`test/client/starters/twins/${name}`);
const snakeCase = (name) => (/^[a-z]/.test(name) ? name.replace(/[A-Z]/g, (one) => `_${one.toLowerCase()}`) : name);

/** Every type meets every other at once. B also has a zombie, which sees the whole map. */
function melee() {
  const map = drawnMap(`
    A n G T . . : . . . t g n a . . . . . .
    $ S G V : . % z . : v g s $ . . . . . .
    A C G S . . : z . . s g c a . . . # . $
    $ T G S % . . . . % s g t $ . . . . . D
    A n G V . : . z . . v g n a . . . . . .`);
  map.robots.push({ team: "zombie", type: "bigzombie", x: 5, y: 3 }, { team: "B", type: "fastzombie", x: 19, y: 0 });
  return { name: "melee", text: writeMap({ ...map, origin: "0,0" }) };
}

/** The map, the twin's seat, and a limit of rounds, just before which it resigns. Without one, it plays to the end. */
const MATCHES = [
  [melee(), 0, 60],
  [melee(), 1, 60],
  [{ name: "skirmish" }, 0],
  [{ name: "citadel" }, 1],
  [{ name: "armageddon" }, 0, 400],
];

/** Plays the TypeScript twin against direwolf, and gives what it was told and what it answered, as lines of JSON. */
async function playTwin(map, seat, rounds) {
  const bots = map.name === "armageddon" ? [twin] : [house.direwolf].toSpliced(seat, 0, twin);
  const spec = specify(game, {
    players: bots.map((_, at) => `bot ${at}`),
    seed: "1",
    map,
    options: { rounds },
  });
  const simulation = new Simulation(game, spec);
  const runners = bots.map(
    (bot, at) => new BotRunner(bot, simulation.start("test", at), () => simulation.game, expect.unreachable),
  );
  const [told, answered] = [[JSON.stringify(simulation.start("test", seat))], []];
  while (!simulation.result()) {
    const { round } = simulation;
    const turns = bots.map((_, at) => ({ type: "turn", id: round, round, ...spec.clock, view: simulation.view(at) }));
    told.push(JSON.stringify(turns[seat]));
    const answers = await Promise.all(runners.map((runner, at) => runner.answer(turns[at])));
    answered.push(JSON.stringify(answers[seat]));
    simulation.play({
      actions: answers.map(({ action }) => game.actionSchema.parse(action)),
      receipts: bots.map(() => OK),
    });
  }
  return { told, answered };
}

/** The languages write some numbers differently, as 2 and 2.0. */
function read(line) {
  const { action, error, debug } = JSON.parse(line);
  return { error, action, pieces: debug?.pieces, answers: JSON.parse(debug?.text || "null") };
}

pythonTest("one bot in both languages senses the same and gives the same orders, in every round", async () => {
  const orders = new Set();
  for (const [map, seat, rounds] of MATCHES) {
    const { told, answered } = await playTwin(map, seat, rounds);
    const python = start("python3", [twinPath("bot.py")], { env });
    python.child.stdin.end(`${told.join("\n")}\n`);
    const { stdout, stderr } = await python.done;
    const lines = stdout.trim().split("\n");
    expect([stderr, lines.length]).toEqual(["", answered.length]);
    for (const [round, line] of lines.entries()) {
      const [mine, theirs] = [read(line), read(answered[round])];
      if (!isDeepStrictEqual(mine, theirs)) expect(mine, `${map.name}, round ${round}`).toEqual(theirs);
      for (const order of Object.values(mine.action).flat())
        orders.add(Object.values(order)[0] + (order.target ? " robot" : "") + (order.message ? " message" : ""));
    }
  }
  expect([...orders].sort().join(", ")).toBe(
    "activate, attack, attack robot, build, clear, disintegrate, move, pack, repair, resign, signal, signal message, unpack",
  );
});

pythonTest("neither language has a member that the other lacks, or that the twins leave untried", () => {
  const script = `import json
from ringside import zombies
def public(owner):
    hinted = [name for base in owner.__mro__ for name in vars(base).get("__annotations__", getattr(base, "__annotations__", {}))]
    return sorted({name for name in [*dir(owner), *hinted] if not name.startswith("_")})
print(json.dumps({name: public(getattr(zombies, name, zombies)) for name in "zombies Army Controller Terrain".split()}))`;
  const { zombies: names, ...classes } = JSON.parse(
    execFileSync("python3", ["-c", script], { env: { ...process.env, ...env } }),
  );
  const { declarations } = readSdk().namespaces.find(({ name }) => name === "zombies");
  const membersOf = (owner) => declarations.find(({ name }) => name === owner).type.members.map(({ name }) => name);
  for (const [owner, members] of Object.entries(classes))
    expect(members).toEqual(membersOf(owner).map(snakeCase).sort());

  const exported = declarations.filter(({ isExported, name }) => isExported && name !== "Bot");
  expect(names).toEqual(expect.arrayContaining(exported.map(({ name }) => snakeCase(name))));
  // Python must also name the types that TypeScript leaves nameless.
  const values = exported.filter(({ kind }) => kind === "value").map(({ name }) => name);
  expect(names.filter((name) => !/^[A-Z][a-z]/.test(name))).toEqual(values.map(snakeCase).sort());

  const [typescript, python] = ["bot.mjs", "bot.py"].map((name) => readFileSync(twinPath(name), "utf8"));
  for (const name of [...values, ...Object.keys(classes).flatMap(membersOf)]) {
    expect(typescript).toMatch(new RegExp(values.includes(name) ? `\\b${name}\\b` : `\\.${name}\\b`));
    expect(python).toMatch(new RegExp(`\\.${snakeCase(name)}\\b`));
  }
});
