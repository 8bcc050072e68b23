import { deepStrictEqual } from "node:assert/strict";
import { expect, test } from "vitest";
import { fallen, isReady } from "../../../../shared/games/zombies/formulas.ts";
import { distance, indexOf, squareAt } from "../../../../shared/games/zombies/geometry.ts";
import zombies from "../../../../shared/games/zombies/index.ts";
import { emptyWave } from "../../../../shared/games/zombies/maps/map.ts";
import { isSide, opponentOf, SIDES } from "../../../../shared/games/zombies/robots.ts";
import { drawnMatch, move, signal } from "../zombies/drawing.ts";
import { zombiesMatch } from "./arbitraries.ts";
import { forMatches, modelFor, tally, turns } from "./matches.ts";

/** The squares that a team sees. */
function sightOf({ board, commanded }, team) {
  const sight = new Set();
  for (const robot of commanded.filter((robot) => robot.team === team)) {
    for (let y = Math.max(0, robot.y - 7); y <= Math.min(board.height - 1, robot.y + 7); y++) {
      for (let x = Math.max(0, robot.x - 7); x <= Math.min(board.width - 1, robot.x + 7); x++) {
        if (robot.distanceTo(x, y) <= robot.stats.sight) sight.add(y * board.width + x);
      }
    }
  }
  return sight;
}

/** A copy of the real match, in which all that a team cannot know is wiped out. It notes whether chance has a say. */
function withoutSecrets(state, team, sight) {
  const wiped = { ...zombies.model.clone(state), usedChance: false };
  const { world } = wiped;
  for (const robot of world.robots) if (!sight.has(robot.square)) world.remove(robot);
  for (const layer of [world.board.rubble, world.board.parts]) {
    for (let square = 0; square < layer.amounts.length; square++) {
      if (layer.amounts[square] > 0 && !sight.has(square)) layer.set(square, 0);
    }
  }
  const others = world.robots.filter((robot) => robot.isAlive && robot.team !== team);
  others.sort((a, b) => isSide(b.team) - isSide(a.team) || a.square - b.square);
  world.robots = [...world.robotsOf(team), ...others];
  world.teams[opponentOf(team)].parts = world.teams[team].parts;
  for (const robot of others) {
    robot.buildTurnsLeft = 0;
    if (robot.type === "den") world.dens.of(robot).queued = 0;
  }
  const below = (limit) => {
    wiped.usedChance ||= limit > 1;
    return 0;
  };
  for (const stream of [world.preyStream, world.walkStream]) Object.assign(stream, { below, coin: () => below(2) });
  return wiped;
}

/** The squares out of sight on which a team has reason to expect the enemy's archons, or a den. */
function suspectsOf(setup, sight) {
  const { width, height, archons, team } = setup;
  const starts = archons[opponentOf(team)];
  const corners = [0, width - 1].flatMap((x) => [0, height - 1].map((y) => ({ x, y })));
  const isUnseen = (square) => !sight.has(indexOf(setup, square));
  const likely = [...starts, ...corners].filter(isUnseen);
  if (likely.length > starts.length) return likely;
  return Array.from({ length: width * height }, (_, index) => squareAt(setup, index)).filter(isUnseen);
}

/** Whether a robot in sight may bump into what stands on one of those squares, or a zombie may hunt it. */
function isNearSuspect({ robots, commanded }, suspects) {
  return robots.some((robot) => {
    const isHunting = robot.isWalker && isReady(fallen(Math.min(robot.coreDelay, robot.weaponDelay)));
    const reach = isHunting ? Math.min(...commanded.map((prey) => distance(robot, prey))) : 2;
    return suspects.some((square) => distance(robot, square) <= Math.max(2, reach));
  });
}

/**
 * A next view, less what has only just come into sight: squares, and robots that were there before. New robots' ids
 * are random, so they all become 0.
 */
function foreseeable({ robots, terrain, signals, listeners, ...rest }, { setup, sight, seenIds, hiddenIds }) {
  const idOf = (id) => (seenIds.has(id) ? id : 0);
  const isNewInSight = (robot) => !hiddenIds.has(robot.id) && sight.has(indexOf(setup, robot));
  return {
    ...rest,
    robots: robots
      .filter((robot) => seenIds.has(robot.id) || isNewInSight(robot))
      .map((robot) => ({ ...robot, id: idOf(robot.id) })),
    terrain: terrain.filter(({ index }) => sight.has(index)),
    signals: signals
      .filter(({ id }) => seenIds.has(id))
      .map((signal) => ({ ...signal, heardBy: listeners[signal.heardBy].map(idOf) })),
  };
}

// Something hidden interferes in a round if the real rules give another view without it. They judge that, and no model.
test("a model has the seat's view, and predicts the next wherever nothing hidden or random interferes", () => {
  const met = tally();
  const json = JSON.stringify;
  forMatches(zombiesMatch, 6, (match) => {
    for (const { state, round, seats, actions, play } of turns(zombies, match)) {
      if (round % 3 !== 0) continue;
      const seat = seats[round % seats.length];
      const setup = zombies.setup(state, seat);
      const model = modelFor(zombies, state, seat, round);
      const view = zombies.view(state, seat);
      deepStrictEqual([json(model.view(seat)), model.toMove(), model.outcome()], [json(view), seats, null]);

      const sight = sightOf(state.world, setup.team);
      const seenIds = new Set(view.robots.map(({ id }) => id));
      const hiddenIds = new Set(state.world.robots.map(({ id }) => id).filter((id) => !seenIds.has(id)));
      const next = (view) => foreseeable(view, { setup, sight, seenIds, hiddenIds });
      const wiped = withoutSecrets(state, setup.team, sight);
      // How many dens share a wave is hidden.
      const isWave = setup.schedule.some((wave) => wave.round === round);
      const isUnsure =
        (isWave && (setup.armageddon || view.robots.some(({ type }) => type === "den"))) ||
        isNearSuspect(wiped.world, suspectsOf(setup, sight));
      const { events } = zombies.step(wiped, actions);
      play();
      const real = next(zombies.view(state, seat));
      const isCompared = !isUnsure && !wiped.usedChance && json(next(zombies.view(wiped, seat))) === json(real);
      met.add({ all: true, compared: isCompared });
      if (!isCompared) continue;
      const predicted = next(model.step(actions).view(seat));
      if (json(predicted) !== json(real)) deepStrictEqual(predicted, real);

      const changed = (field, isOf) =>
        real.robots.some(
          (now) => isOf(now) && view.robots.some((was) => was.id === now.id && was[field] !== now[field]),
        );
      met.add({
        building: real.robots.some(({ id, team }) => id === 0 && team === setup.team),
        ownHealth: changed("health", ({ team }) => team === setup.team),
        enemyHealth: changed("health", ({ team }) => team === opponentOf(setup.team)),
        zombieHealth: changed("health", ({ team }) => team === "zombie"),
        zombieWalks: ["x", "y"].some((axis) => changed(axis, ({ team }) => team === "zombie")),
        infection: changed("zombieInfection", () => true),
        death: events.some(({ type }) => type === "killed"),
        signals: real.signals.length > 0,
        armageddon: setup.armageddon,
      });
    }
  });
  expect(met.counts.compared / met.counts.all).toBeGreaterThan(0.6);
  expect(met.rarerThan(3)).toEqual([]);
});

const FAR = ". ".repeat(12);
const modelOf = ({ state }, seat = 0) => modelFor(zombies, state, seat, state.world.round);
const kill = (archon, ...victims) => ({ [archon.id]: victims.map(({ id }) => ({ do: "attack", target: id })) });

test("the enemy's archons that are out of sight stand where they started, and keep the match going", () => {
  const match = drawnMatch(`A S a ${FAR} a #`);
  match.robot("a").health = 1;
  const model = modelOf(match).step([kill(match.robot("S"), match.robot("a"))]);
  expect(model.outcome()).toBeNull();
  expect(model.standings().map(({ score }) => score)).toEqual([1000, 1000]);
  expect(model.view(1)).toMatchObject({ robots: [{ type: "archon", team: SIDES[1], x: 15 }], terrain: [] });
});

test("the match ends in a model once the enemy has no archon unaccounted for", () => {
  const match = drawnMatch(`A S a ${FAR} s`);
  match.robot("a").health = 1;
  const model = modelOf(match).step([kill(match.robot("S"), match.robot("a"))]);
  expect(model.outcome()).toEqual({ reason: "destroyed", winner: 0, ranks: [1, 2] });
});

test.for([
  [`A S z ${FAR}`, undefined],
  ["A S z", "cleansed"],
])("in Armageddon, killing the zombies in sight cleanses only a map that is all in sight: %s", ([drawing, reason]) => {
  const match = drawnMatch(drawing, { armageddon: true });
  match.robot("z").health = 1;
  const model = modelOf(match).step([kill(match.robot("S"), match.robot("z"))]);
  expect(model.outcome()?.reason).toBe(reason);
});

test("a den in sight releases a quarter of each wave to come", () => {
  const schedule = [0, 2].map((round) => ({ ...emptyWave(round), fastzombie: 4 * round }));
  const match = drawnMatch(`A . . . . . ${FAR} a \n . . . . D . ${FAR} .`, { schedule });
  match.step();
  const model = modelOf(match);
  const zombiesAfterRound = () =>
    model
      .step([])
      .view(0)
      .robots.filter(({ type }) => type === "fastzombie").length;
  expect([zombiesAfterRound(), zombiesAfterRound()]).toEqual([0, 2]);
});

test("a model and its clone show the signals that the seat heard, even by a robot that has died since", () => {
  const match = drawnMatch(`A . S S ${FAR} a`);
  const [archon, soldier] = [match.robot("A"), match.robot("S")];
  const orders = { [archon.id]: [signal(9), move("E")], [soldier.id]: [{ do: "disintegrate" }] };
  const stepped = modelOf(match).step([orders]);
  match.step(orders);
  expect(match.view().listeners).toEqual([[soldier.id, match.robot("S", 1).id]]);
  for (const model of [stepped, modelOf(match)]) expect(model.clone().view(0)).toEqual(match.view());
});

test("the listed actions are idling, and each order that one robot can carry out", () => {
  const match = drawnMatch(`
    A n # S s ${FAR} a
    # % # # # ${FAR} .`);
  const [archon, soldier] = [match.robot("A"), match.robot("S")];
  soldier.health = 1;
  soldier.coreDelay = 2;
  match.state.world.teams.A.parts = 25;
  expect(modelOf(match).actions(0)).toEqual([
    {},
    ...[
      { do: "clear", dir: "SE" },
      { do: "clear", dir: "S" },
      { do: "build", type: "scout", dir: "SE" },
      { do: "build", type: "scout", dir: "S" },
      { do: "activate", at: [1, 0] },
      { do: "repair", at: [3, 0] },
    ].map((order) => ({ [archon.id]: [order] })),
    kill(soldier, match.robot("s")),
  ]);
});
