import { expect, test } from "vitest";
import hunter from "../../../../client/bots/royale/hunter.ts";
import { STEPS } from "../../../../shared/games/royale/hex.ts";
import royale from "../../../../shared/games/royale/index.ts";
import { zonesAt } from "../../../../shared/games/royale/schedule.ts";
import { rounds } from "../../../support/invariants.ts";
import { play } from "../../../support/play.ts";
import { match, start } from "./drawing.ts";

test.each([
  ["A . . . . B", [1], [1]],
  ["A . . . . . . B", [1], []],
  ["A . . . . . . . B", [], []],
  ["A # B", [], []],
  ["A . . b", [], []],
  ["A . b", [1], [1]],
  ["B . . . A . C D", [2, 3, 1], [2, 3, 1]],
])("on %s, A sees %j and may shoot %j", (drawing, seen, targets) => {
  const view = match(drawing).view(0);
  expect([view.others.map(({ seat }) => seat), view.targets]).toEqual([seen, targets]);
});

test("a shot gives away a bot in a bush, until it can shoot again", () => {
  const { play, view } = match("A . . b");
  const seen = [{ shoot: 0 }, null, null].map((action) => {
    play(null, action);
    return view(0).others.length;
  });
  expect(seen).toEqual([1, 1, 0]);
});

test("a shot is heard for one round, through walls, up to 12 cells away, with no word of who fired", () => {
  const { play, view } = match("D C . . . . . . . . . # . A B");
  play({ shoot: 1 }, null, null, null);
  expect([0, 2, 3].map((seat) => view(seat).shots)).toEqual([[], [{ x: 13, y: 0 }], []]);
  play(null, null, null, null);
  expect(view(2).shots).toEqual([]);
});

test("nothing out of sight changes a view", () => {
  const here = match("A . . b # C + .", { bots: [{}, { health: 5 }, { cooldown: 2 }] });
  const there = match("A . . % # . B C");
  expect(here.view(0)).toEqual(there.view(0));
  expect(here.view(2)).not.toEqual(there.view(2));
});

test("no set-up, view, scene, event or digest tells of the order before a zone is warned", () => {
  const told = (order) => {
    const state = start(1, 4);
    state.schedule = { ...state.schedule, order };
    state.zones = zonesAt(state.schedule, 0);
    const played = rounds(royale, state, () => null);
    const { calmRounds, warningRounds } = state.schedule;
    return Array.from({ length: 2 * calmRounds + warningRounds }, () => {
      const views = state.fighters.map(({ seat }) => [royale.setup(state, seat), royale.view(state, seat)]);
      return JSON.stringify([views, royale.digest(state), royale.roundLimit(state), played.next().value]);
    });
  };
  const one = told([0, 1, 2, 4, 5, 6, 3]);
  const other = told([0, 3, 2, 5, 6, 4, 1]);
  expect(one.findIndex((round, index) => round !== other[index])).toBe(one.length - 1);
});

test("bots in one cell are listed in an order that is not their seats'", () => {
  const firsts = Array.from({ length: 30 }, (_, seed) => {
    const state = start(seed, 4);
    state.fighters = state.fighters.map((fighter) => ({ ...fighter, ...state.arena.centres[3] }));
    return royale.view(state, 3).targets[0];
  });
  expect(new Set(firsts)).toEqual(new Set([0, 1, 2]));
});

test.each([3, 5, 8])("at radius %i, bots that only follow `escape` are unhurt until sudden death", (radius) => {
  const state = start(radius, 8, { radius, calm: 0 });
  for (const { after } of rounds(royale, state, (_, seat) => royale.view(state, seat).escape)) {
    if (after.zones.every(({ status }) => status === "closed")) break;
  }
  expect(state.round).toBe(7 * state.schedule.warningRounds);
  expect(state.fighters.filter(({ health }) => health < 100)).toEqual([]);
});

test("`escape` also leads out of a zone that closed long ago, across other closed ones", () => {
  const state = start(1, 2);
  state.schedule = { ...state.schedule, order: [2, 0, 5, 3, 1, 6, 4] };
  state.zones = zonesAt(state.schedule, 6 * (state.schedule.calmRounds + state.schedule.warningRounds));
  state.fighters[0] = { ...state.fighters[0], ...state.arena.centres[2] };
  const zones = new Set();
  for (let view = royale.view(state, 0); view.escape; view = royale.view(state, 0)) {
    const { x, y } = STEPS[view.escape];
    state.fighters[0] = { ...state.fighters[0], x: view.x + x, y: view.y + y };
    zones.add(royale.view(state, 0).zone);
  }
  expect([...zones]).toEqual([2, 3, 4]);
});

test("views, scenes and events are just what their schemas declare", async () => {
  const kinds = new Set();
  const onRound = (simulation, { events }) => {
    expect(royale.viewSchema.parse(simulation.view(0))).toEqual(simulation.view(0));
    for (const event of events) expect(royale.eventSchema.parse(event)).toEqual(event);
    for (const { type } of events) kinds.add(type);
    if (simulation.result()) expect(royale.sceneSchema.parse(simulation.scene())).toEqual(simulation.scene());
  };
  await play(royale, Array(16).fill(hunter), { onRound });
  expect([...kinds].sort()).toEqual(["closed", "heal", "hit", "miss", "out", "warned"]);
});
