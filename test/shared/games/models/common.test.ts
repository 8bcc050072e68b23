import { deepStrictEqual, notStrictEqual, ok, strictEqual } from "node:assert/strict";
import { expect, test } from "vitest";
import maze from "../../../../shared/games/maze/index.ts";
import royale from "../../../../shared/games/royale/index.ts";
import zombies from "../../../../shared/games/zombies/index.ts";
import { createRandom } from "../../../../shared/random.ts";
import { acting, playSeat } from "../../../support/sandbox.ts";
import { start } from "../royale/drawing.ts";
import { drawnMap } from "../zombies/drawing.ts";
import { mazeMatch, royaleMatch, zombiesMatch } from "./arbitraries.ts";
import { forMatches, modelFor, turns } from "./matches.ts";

const GAMES = [
  ["maze", maze, mazeMatch, 10],
  ["royale", royale, royaleMatch, 3],
  ["zombies", zombies, zombiesMatch, 2],
];

const asSet = (actions) => new Set(actions.map((action) => JSON.stringify(action)));

/** All that can be read of a state. */
function shownBy(game, state) {
  const views = game.standings(state).map((_, seat) => game.view(state, seat));
  return JSON.stringify([game.digest(state), game.scene(state), game.standings(state), game.outcome(state), views]);
}

test.for(GAMES)(
  "in %s, a clone plays on exactly as its original, and neither affects the other",
  ([, game, arbitrary, runs]) => {
    forMatches(arbitrary, runs, (match) => {
      let clone;
      for (const { state, round, actions, play } of turns(game, match)) {
        const shown = round % 40 === 0 && shownBy(game, state);
        if (shown) {
          clone = game.model.clone(clone ?? state);
          const stray = game.model.clone(state);
          for (let i = 0; i < 20 && !game.outcome(stray); i++) game.step(stray, actions);
          strictEqual(shownBy(game, state), shown);
        }
        const step = play();
        if (shown) strictEqual(shownBy(game, clone), shown);
        deepStrictEqual(game.step(clone, actions), step);
        strictEqual(game.digest(clone), game.digest(state));
      }
    });
  },
);

test.for(GAMES)("in %s, every listed action fits the schema and causes no fault", ([, game, arbitrary, runs]) => {
  let tried = 0;
  forMatches(arbitrary, runs, (match) => {
    const random = createRandom(match.seed, "actions");
    for (const { state, round, seats } of turns(game, match)) {
      if (round % 15 !== 0) continue;
      const seat = random.pick(seats);
      const known = { seat, seats: match.bots.length, round, seed: "guess" };
      const imagined = game.model.imagine({ ...known, setup: game.setup(state, seat), view: game.view(state, seat) });
      const listed = game.model.actions(imagined, seat);
      // They are also all that the seat can really do, since nothing hidden bears on that.
      deepStrictEqual(asSet(listed), asSet(game.model.actions(state, seat)));
      for (const action of random.shuffled(listed).slice(0, 15)) {
        const actions = match.bots.map((_, other) => (other === seat ? game.actionSchema.parse(action) : null));
        const { events, faults = [] } = game.step(game.model.clone(imagined), actions);
        deepStrictEqual(faults, []);
        ok(!events.some(({ type }) => type === "bump"));
        tried++;
      }
    }
  });
  expect(tried).toBeGreaterThan(25);
});

test("in royale, the listed shots are the view's targets", () => {
  let shots = 0;
  forMatches(royaleMatch, 2, (match) => {
    for (const { state, seats } of turns(royale, match)) {
      const listed = royale.model.actions(state, seats[0]).flatMap(({ shoot }) => shoot ?? []);
      deepStrictEqual(listed.sort(), royale.view(state, seats[0]).targets.sort());
      shots += listed.length;
    }
  });
  expect(shots).toBeGreaterThan(0);
});

function royaleTwins() {
  const [one, other] = [start(1, 2, { radius: 8 }), start(1, 2, { radius: 8, rounds: 30 })];
  other.schedule.order.reverse();
  other.lots.reverse();
  other.medkits = royale.view(other, 0).medkits;
  const { x, y } = other.fighters[1];
  Object.assign(other.fighters[1], { x: x + 1, y, health: 7, dealt: 50 });
  return [royale, one, other];
}

function zombiesTwins() {
  const begin = (drawing) =>
    zombies.start({ seed: "1", seats: 2, options: zombies.options.parse({}), map: drawnMap(drawing) });
  const [one, other] = [begin("A S z . . . . . . . . . . . a"), begin("A S z . . . . . . # $ D s z a")];
  other.world.teams.B.parts = 7;
  other.world.robots.reverse();
  other.world.walkStream.coin();
  return [zombies, one, other];
}

test.for([royaleTwins, zombiesTwins])("matches that differ only in secrets give one model: %o", (twins) => {
  const [game, ...states] = twins();
  const [one, other] = states.map((state) => {
    const model = modelFor(game, state, 0, 0);
    return Array.from({ length: 60 }, () => [model.step([]).view(0), model.view(1), model.standings()]);
  });
  notStrictEqual(game.digest(states[0]), game.digest(states[1]));
  deepStrictEqual(one, other);
});

test.for([
  ["royale", ["hunter", "camper"], { options: { rounds: 3 } }],
  ["zombies", ["random"], { map: { name: "skirmish" }, options: { rounds: 3 } }],
])("in %s, a sandboxed bot searches with its model, in a small part of its budget", async ([game, rivals, request]) => {
  const source = acting(`
    const model = context.model();
    if (JSON.stringify(model.view(0)) !== JSON.stringify(view)) throw new Error("another view");
    const actions = model.actions(0).slice(0, 10);
    for (const action of actions) model.clone().step([action]).view(0);
    return actions.at(-1);`);
  const { receipts, peakShare } = await playSeat(game, { source }, rivals, request);
  expect(receipts.map(({ status }) => status)).toEqual(["ok", "ok", "ok"]);
  expect(peakShare).toBeGreaterThan(0);
  expect(peakShare).toBeLessThan(0.1);
});
