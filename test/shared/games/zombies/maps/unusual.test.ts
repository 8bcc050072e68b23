import { expect, test } from "vitest";
import { describe as describeEvent } from "../../../../../client/web/renderers/zombies/words.ts";
import { loadPack } from "../../../../../server/games/catalog.ts";
import { playLocally } from "../../../../../server/match/offline/play.ts";
import game from "../../../../../shared/games/zombies/index.ts";
import { emptyWave } from "../../../../../shared/games/zombies/maps/map.ts";
import { TYPES } from "../../../../../shared/games/zombies/robots.ts";
import { specify } from "../../../../../shared/match/spec.ts";
import { decodeReplay, encodeReplay } from "../../../../../shared/replay/file.ts";
import { resimulate, simulationOf } from "../../../../../shared/replay/resimulate.ts";
import { NO_FAULTS } from "../../../../support/bots.ts";
import { mapFixture } from "../../../../support/maps.ts";
import { attack, drawnMap, drawnMatch } from "../drawing.ts";
import { xmlOf } from "../xml.ts";

const WAVE = { schedule: [{ ...emptyWave(0), standardzombie: 4 }] };

/** The drawing's neutral robots, as these types and teams. */
function recast(drawing, ...kinds) {
  const { robots } = drawnMap(drawing);
  return { robots: robots.map((robot) => (robot.team === "neutral" ? { ...robot, ...kinds.shift() } : robot)) };
}

const ZOO = ["n n n n n n . .", "A . . . . . . a", "n n n n n n . D", ". . . . . . . ."].join("\n");
const zoo = (team) => xmlOf(drawnMap(ZOO, { ...WAVE, ...recast(ZOO, ...TYPES.map((type) => ({ type, team }))) }));

test.for([
  ["huge rubble", mapFixture("zombies-huge-rubble.xml")],
  ["a neutral den", mapFixture("zombies-neutral-den.xml")],
  ["no archons", mapFixture("zombies-no-archons.xml")],
  ["dens and no archons", xmlOf(drawnMap("S C T . . . . t c s\n. . . . D . . . . .", WAVE))],
  ["a team with no robots", xmlOf(drawnMap("A . . D", WAVE))],
  ["no robots", xmlOf(drawnMap(". . .", WAVE))],
  ["every type as a neutral", zoo("neutral")],
  ["every type in team A", zoo("A")],
])("the house bots play a map with %s to its end, and the replay verifies", async ([, text]) => {
  const pack = await loadPack("zombies");
  for (const players of [
    ["warden", "direwolf"],
    ["direwolf", "random"],
    ["random", "warden"],
  ]) {
    const spec = specify(game, { players, seed: "1", map: { name: "mine", text }, clock: { tickMs: 0 } });
    const [journal, logs] = [[], []];
    const watcher = { entry: (entry) => journal.push(entry), note: ({ log }) => log && logs.push(log) };
    const bots = players.map((name) => ({ kind: "house", name }));
    const result = await playLocally(pack, spec, bots, watcher);
    expect(logs).toEqual([]);
    expect(result.players).toMatchObject(
      players.map(() => ({ faults: { ...NO_FAULTS, skipped: expect.any(Number) } })),
    );
    const replay = decodeReplay(encodeReplay({ spec, journal, result }));
    const events = [...resimulate(simulationOf(game, replay), replay)].flatMap(({ events }) => events);
    expect(events.flatMap((event) => describeEvent(event)?.words ?? [])).not.toContainEqual({ seat: -1 });
  }
});

test.for([
  ["S . . . . . . . . . g s", { winner: 1, reason: "net-worth", ranks: [2, 1] }],
  ["S . . . . . . . . . . s", { winner: 1, reason: "archon-id", ranks: [2, 1] }],
  ["A . . . . . . . . . . .", { winner: 0, reason: "archon-count", ranks: [1, 2] }],
])("a team with no archon is not destroyed, and the tie-breaks decide: %s", ([drawing, outcome]) => {
  const { state, step } = drawnMatch(drawing, { rounds: 2 });
  step();
  expect(game.outcome(state)).toBeNull();
  step();
  expect(game.outcome(state)).toEqual(outcome);
  expect(game.standings(state).map(({ out }) => out)).toEqual([null, null]);
});

test("in Armageddon, a team with no archon that loses the tie-breaks loses to nobody", () => {
  const { state, step } = drawnMatch(". . D", { rounds: 1, armageddon: true });
  step();
  expect(game.outcome(state)).toEqual({ winner: null, reason: "archon-id", ranks: [1] });
});

test("a neutral den is dealt its share of a wave, and never spawns it", () => {
  const drawing = "A . . . . . . a\n. . . n . D . .\n. . . . . . . .";
  const { state, step } = drawnMatch(drawing, { ...WAVE, ...recast(drawing, { type: "den" }) });
  expect(game.scene(state).nextWave).toEqual({ round: 0, count: 2 });
  step();
  expect(game.scene(state).robots.filter(({ type }) => type === "standardzombie")).toHaveLength(2);
});

test("a den that an archon activates is its team's, sees all, and spawns nothing", () => {
  const drawing = "A n . . . . . . . . . . a";
  const schedule = [{ ...emptyWave(1), bigzombie: 3 }];
  const { step, view, robot } = drawnMatch(drawing, { schedule, ...recast(drawing, { type: "den" }) });
  step({ [robot("A").id]: [{ do: "activate", at: [1, 0] }] });
  step();
  expect(view().robots.map(({ team, type }) => `${team} ${type}`)).toEqual(["A archon", "A den", "B archon"]);
});

test("a neutral zombie cannot be infected, and takes a guard's double damage", () => {
  const drawing = "A V n G . . a";
  const { state, step, robot } = drawnMatch(drawing, recast(drawing, { type: "fastzombie" }));
  const zombie = state.world.robots[2];
  step({ [robot("V").id]: [attack(zombie)], [robot("G").id]: [attack(zombie)] });
  expect(zombie).toMatchObject({ health: 80 - 2 - 3, viperInfection: 0 });
});
