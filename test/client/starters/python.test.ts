// The Python helper: its hints, its cost in the sandbox, and the first release's copy of it.

import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { loadPack } from "../../../server/games/catalog.ts";
import { packagePath } from "../../../server/paths.ts";
import { writeMap } from "../../../shared/games/zombies/maps/write.ts";
import { Simulation } from "../../../shared/match/simulation.ts";
import { specify } from "../../../shared/match/spec.ts";
import { drawnMap } from "../../shared/games/zombies/drawing.ts";
import { NO_FAULTS, starter } from "../../support/bots.ts";
import { scratch, start } from "../../support/cli.ts";
import { testWith } from "../../support/needs.ts";
import { playSeat, sandboxOf } from "../../support/sandbox.ts";

const GAMES = ["maze", "royale", "zombies"];
const released = (name) => readFileSync(packagePath(`test/fixtures/release-starter/${name}.py`), "utf8");

/** A strict check reports an `ignore` that is not needed, so each of these lines must fail. */
const WRONG = `import ringside
from ringside import zombies
def act(view: ringside.maze.View, context: ringside.royale.Context, robot: zombies.Controller) -> ringside.maze.Action:
    view["others"][0]["health"]  # type: ignore[typeddict-item]
    context.setup["width"]  # type: ignore[typeddict-item]
    robot.move("UP")  # type: ignore[arg-type]
    robot.senseHostiles()  # type: ignore[attr-defined]
    return "JUMP"  # type: ignore[return-value]
`;

/** A real setup and view, as Python's literals with their hints. */
async function samplesOf(name) {
  const { game } = await loadPack(name);
  const simulation = new Simulation(game, specify(game, { players: ["a", "b"], seed: "1" }));
  const literal = (value) => JSON.stringify(value, (_, part) => (Array.isArray(part) ? part.slice(0, 4) : part));
  return `${name}_setup: ringside.${name}.Setup = ${literal(simulation.start("test", 0).setup)}
${name}_view: ringside.${name}.View = ${literal(simulation.view(0))}\n`.replace(
    /\b(null|true|false)\b/g,
    (word) => ({ null: "None", true: "True", false: "False" })[word],
  );
}

testWith("mypy")("a strict type checker passes the starters and real views, and fails wrong code", async () => {
  const cwd = scratch({
    ...Object.fromEntries([...GAMES, "any", "ringside"].map((name) => [`${name}.py`, starter(`python/${name}.py`)])),
    "samples.py": `import ringside\n${(await Promise.all(GAMES.map(samplesOf))).join("")}`,
    "wrong.py": WRONG,
  });
  const { stdout } = await start("mypy", ["--strict", "."], { cwd }).done;
  expect(stdout).toBe("Success: no issues found in 7 source files\n");
});

test("notes for a piece add up, apart from the seat's own", async () => {
  const sandbox = sandboxOf({
    "bot.py": `import ringside
def act(view, context):
    context.debug("a", piece=7)
    context.debug({"piece": "7", "text": "b", "dots": [{"at": (1, 2)}]})
    context.debug("all")
    context.debug(piece=0, lines=[{"from": (0, 0), "to": (1, 1)}])
ringside.run(act, game="test")`,
  });
  onTestFinished(() => sandbox.seat.close());
  const pieces = { 7: { text: "a\nb", dots: [{ at: [1, 2] }] }, 0: { lines: [{ from: [0, 0], to: [1, 1] }] } };
  for (const _ of [1, 2]) expect((await sandbox.turn()).debug).toEqual({ text: "all", dots: [], lines: [], pieces });
});

test("200 robots that each sense all around them use under a quarter of the sandbox's budget", async () => {
  const rows = Array.from(
    { length: 40 },
    (_, y) => `${y ? "." : "A"}${"S.".repeat(5)}:.$.${"s.".repeat(5)}${y ? "." : "a"}`,
  );
  const map = { name: "armies", text: writeMap({ ...drawnMap(rows.join("\n")), origin: "0,0" }) };
  const bot = `import ringside
from ringside import zombies
def run(robot):
    foes, friends, piles = robot.sense_hostiles(), robot.sense_friends(), robot.sense_parts()
    any(robot.attack(foe) for foe in foes) or robot.move(*zombies.DIRECTIONS)
ringside.run(zombies.per_robot(run), game="zombies")`;
  const request = { map, options: { rounds: 4 } };
  const { result, peakShare } = await playSeat("zombies", { source: { "bot.py": bot } }, ["random"], request);
  expect(result.players[0].faults).toMatchObject({ late: 0, invalid: 0 });
  expect(peakShare).toBeGreaterThan(0.01);
  expect(peakShare).toBeLessThan(0.25);
});

test("the first release's starter plays the same match with its own helper and with today's", async () => {
  const request = { map: { name: "skirmish" }, options: { rounds: 40 } };
  for (const helper of [{ "ringside.py": released("ringside") }, {}]) {
    const source = { "bot.py": released("zombies"), ...helper };
    const { result } = await playSeat("zombies", { source }, ["random"], request);
    expect(result).toMatchObject({
      digest: "c60f4e6c",
      players: [{ faults: NO_FAULTS }, {}],
    });
  }
});
