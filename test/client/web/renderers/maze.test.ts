import { expect, test } from "vitest";
import { bearingOf, MEMORY_ROUNDS } from "../../../../client/web/renderers/maze/bearing.ts";
import renderer from "../../../../client/web/renderers/maze/index.ts";
import maze from "../../../../shared/games/maze/index.ts";
import { match } from "../../../shared/games/maze/drawing.ts";
import { callsTo, changeAt, pictureAt, roundsFrom } from "./recording.ts";

const played = (drawing, ...actions) => roundsFrom(maze, match(drawing).state, actions);
const sleep = (rounds) => Array(rounds).fill("SLEEP");

test.each([
  ["at the start, the way out", [], 0, false],
  ["its step", ["UP"], -90, false],
  ["the wall that it bumps", ["UP", "LEFT"], 180, false],
  ["the same way through a rest and a meal", ["UP", ...sleep(9), "EAT", ...sleep(9)], -90, false],
  ["the way out once it dozes", ["UP", ...sleep(10)], 90, true],
  ["the same way when it wakes to eat", ["UP", ...sleep(40), "EAT"], 90, false],
])("a mouse faces %s", (_, actions, degrees, asleep) => {
  const rounds = played("# * #\n# A .", ...actions.map((action) => [action]));
  const changes = actions.map((_, nth) => changeAt(rounds, nth + 1)).reverse();
  const bearing = bearingOf(rounds.at(-1).scene, 0, changes.slice(0, MEMORY_ROUNDS));
  expect([(bearing.angle * 180) / Math.PI, bearing.asleep]).toEqual([degrees, asleep]);
});

test("a meal's figure outlasts its round, except under reduced motion", () => {
  const rounds = played("ab *", ["EAT", "EAT"], ...Array(4).fill([]));
  const figures = (still) =>
    [1, 2, 5].map((round) => callsTo(pictureAt(renderer, rounds, round, { still }), "label")[0]?.[0]);
  expect(figures(false)).toEqual(["+1/2", "+1/2", undefined]);
  expect(figures(true)).toEqual(["+1/2", undefined, undefined]);
});

test.each([2, 4, 8])("the badges of %i mice on one cell do not overlap", (count) => {
  const badges = callsTo(pictureAt(renderer, played(`${"ABCDEFGH".slice(0, count)} *`), 0), "piece");
  const overlap = ([, a, size], [, b]) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < size;
  expect(badges).toHaveLength(count);
  expect(badges.filter((one) => badges.some((other) => overlap(one, other)))).toEqual([]);
});

const race = played("a * * * b", ["EAT", "UP"], ["RIGHT", "EAT"], ["EAT"], ["RIGHT"], ["EAT"], ["RIGHT"], ["EAT"]);

test("a bite weighs more when it takes the lead, and most when it puts the lead out of reach", () => {
  const spots = [1, 2, 3, 4, 5, 7].map((round) =>
    renderer.hotspots(changeAt(race, round), null).flatMap(({ weight, sound }) => (sound ? `${sound} ${weight}` : [])),
  );
  expect(spots).toEqual([["bump 0.1", "nibble 1"], ["nibble 1"], ["nibble 2"], [], ["gain 100"], ["nibble 1"]]);
});

test("the charts and totals tell the race", () => {
  expect(renderer.charts.map(({ label, value }) => [label, value(race[5].scene)])).toEqual([
    ["Rice left", 1],
    ["Lead", [2, 0]],
  ]);
  expect(renderer.totals(race)).toEqual([
    { label: "Rounds ahead", bySeat: [6, 0] },
    { label: "Steps", bySeat: [3, 0] },
    { label: "Bumps", bySeat: [0, 1] },
  ]);
});
