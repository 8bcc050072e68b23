import { describe, expect, test } from "vitest";
import mazeBots from "../../../../client/bots/maze/index.ts";
import royaleBots from "../../../../client/bots/royale/index.ts";
import zombiesBots from "../../../../client/bots/zombies/index.ts";
import mazeRenderer from "../../../../client/web/renderers/maze/index.ts";
import { Recent } from "../../../../client/web/renderers/recent.ts";
import royaleRenderer from "../../../../client/web/renderers/royale/index.ts";
import zombiesRenderer from "../../../../client/web/renderers/zombies/index.ts";
import maze from "../../../../shared/games/maze/index.ts";
import royale from "../../../../shared/games/royale/index.ts";
import zombies from "../../../../shared/games/zombies/index.ts";
import { callsTo, changeAt, pictureAt, recorded, roundsOf } from "./recording.ts";

const GAMES = [
  {
    name: "maze",
    renderer: mazeRenderer,
    rounds: await roundsOf(maze, [mazeBots.greedy, mazeBots.random, { act: () => "SLEEP" }], {
      options: { rounds: 60 },
    }),
    named: ({ mice }) => mice.map(({ seat }) => seat),
  },
  {
    name: "royale",
    renderer: royaleRenderer,
    rounds: await roundsOf(royale, Array(16).fill(royaleBots.hunter)),
    named: ({ fighters }) => fighters.filter(({ out }) => !out).map(({ seat }) => seat),
  },
  {
    name: "zombies",
    renderer: zombiesRenderer,
    rounds: await roundsOf(zombies, [zombiesBots.direwolf, zombiesBots.direwolf], {
      map: { name: "skirmish" },
      options: { rounds: 300 },
    }),
    named: ({ robots }) => robots.flatMap(({ type, team }) => (type === "archon" ? ({ A: 0, B: 1 }[team] ?? []) : [])),
  },
];

describe.each(GAMES)("$name", ({ renderer, rounds, named }) => {
  const some = Array.from({ length: 13 }, (_, nth) => Math.round((nth * (rounds.length - 1)) / 12));
  const terrainOf = (view) => recorded((ctx, paint) => renderer.drawTerrain(ctx, rounds[0].scene, paint), view);

  test("a frame is the same whatever was drawn before it", () => {
    const drawAll = (order, pixels) =>
      order.map((round) => JSON.stringify(pictureAt(renderer, rounds, round, { pixels })));
    const forwards = drawAll(some, 30);
    drawAll(some, 9);
    expect(drawAll(some.toReversed(), 30).reverse()).toEqual(forwards);
  });

  test("things move by themselves, but not under reduced motion", () => {
    const at = (timeMs, still) =>
      JSON.stringify(some.map((round) => pictureAt(renderer, rounds, round, { timeMs, still })));
    expect([false, true].map((still) => at(0, still) === at(170, still))).toEqual([false, true]);
  });

  test.each([2, 9, 30, 900])("at %i pixels a cell, the living are named and every number is finite", (pixels) => {
    for (const round of some) {
      const picture = pictureAt(renderer, rounds, round, { pixels });
      expect(
        callsTo(picture, "name")
          .map(([seat]) => seat)
          .sort(),
      ).toEqual(named(rounds[round].scene).sort());
      const moving = pictureAt(renderer, rounds, Math.max(0, round - 0.5), { pixels, paceMs: 33 });
      expect(
        [...picture, ...moving].flat().filter((value) => typeof value === "number" && !Number.isFinite(value)),
      ).toEqual([]);
    }
  });

  test("no figure is drawn for what is off the canvas", () => {
    const copies = (view) =>
      callsTo([...terrainOf(view), ...pictureAt(renderer, rounds, 20, view)], "drawImage").length;
    expect(copies({})).toBeGreaterThan(50);
    expect(copies({ corner: { x: 200, y: 200 } })).toBe(0);
  });

  test("every hotspot is on the board, and a wide shot holds just the pieces that are named", () => {
    const { width, height } = renderer.size(rounds[0].scene);
    const spots = rounds.map((_, round) => renderer.hotspots(changeAt(rounds, round), null));
    expect(spots.flat().filter(({ x, y }) => !(x > 0 && y > 0 && x < width && y < height))).toEqual([]);
    expect(spots.map((all) => all.filter(({ weight }) => weight === 0).length)).toEqual(
      rounds.map(({ scene }) => named(scene).length),
    );
  });

  test("each entry of the legend has a picture of its own", () => {
    const pictures = renderer.legend.map(({ draw }) => JSON.stringify(recorded(draw)));
    expect(new Set(["[]", ...pictures]).size).toBe(pictures.length + 1);
  });
});

test("a cache keeps what is in use while it drops the rest", () => {
  const made = [];
  const recent = new Recent(4);
  const get = (key) => recent.get(key, () => made.push(key));
  for (let key = 0; key < 20; key++) [key, "in use"].forEach(get);
  [19, 0].forEach(get);
  expect(["in use", 19, 0].map((key) => made.filter((one) => one === key).length)).toEqual([1, 1, 2]);
});
