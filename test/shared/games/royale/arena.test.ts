import fc from "fast-check";
import { expect, test } from "vitest";
import { BUSH, cellsOf, distance, distances, FLOOR, neighbours, WALL } from "../../../../shared/games/royale/hex.ts";
import { NEIGHBOURS } from "../../../../shared/games/royale/orders.ts";
import { start } from "./drawing.ts";

const matches = fc
  .tuple(fc.string(), fc.integer({ min: 2, max: 16 }), fc.integer({ min: 3, max: 15 }))
  .map(([seed, seats, radius]) => ({ radius, ...start(seed, seats, { radius }) }));

const forAnyMatch = (check, numRuns = 25) => fc.assert(fc.property(matches, check), { seed: 1, numRuns });

const only = ({ terrain, zoneOf }, zones) =>
  terrain.map((row, y) => row.map((kind, x) => (zones.includes(zoneOf[y][x]) ? kind : WALL)));

const walkable = (terrain) => [...cellsOf(terrain, FLOOR), ...cellsOf(terrain, BUSH)];

test("each zone is a hexagon of cells with cover, and borders just its neighbours", () => {
  forAnyMatch(({ arena: { terrain, zoneOf, centres }, radius }) => {
    centres.forEach((centre, zone) => {
      const cells = cellsOf(zoneOf, zone);
      expect(cells).toHaveLength(3 * radius * (radius + 1) + 1);
      expect(cells.every((cell) => distance(cell, centre) <= radius)).toBe(true);
      expect(new Set(cells.map(({ x, y }) => terrain[y][x]))).toEqual(new Set([FLOOR, WALL, BUSH]));
      const touched = new Set(cells.flatMap(neighbours).map(({ x, y }) => zoneOf[y]?.[x] ?? -1));
      expect([...touched].filter((other) => other !== zone && other >= 0).sort()).toEqual(NEIGHBOURS[zone]);
    });
  }, 10);
});

test("at every stage, every floor cell of the open zones reaches every other without leaving them", () => {
  forAnyMatch(({ arena, schedule: { order } }) => {
    for (const closed of order.keys()) {
      const terrain = only(arena, order.slice(closed));
      const cells = walkable(terrain);
      const far = distances(terrain, cells[0]);
      expect(cells.filter(({ x, y }) => far[y][x] === Infinity)).toEqual([]);
    }
  }, 40);
});

test("a warning is long enough to leave from anywhere, without crossing a closed zone", () => {
  forAnyMatch(({ arena, schedule: { order, warningRounds } }) => {
    for (const [stage, zone] of order.slice(0, -1).entries()) {
      const far = distances(only(arena, order.slice(stage)), walkable(only(arena, order.slice(stage + 1))));
      const longest = Math.max(...walkable(only(arena, [zone])).map(({ x, y }) => far[y][x]));
      expect(longest + 4).toBeLessThanOrEqual(warningRounds);
    }
  });
});

test("bots start apart, on bare floor, equally far from the middle", () => {
  forAnyMatch(({ arena: { terrain, centres }, fighters, radius }) => {
    expect(new Set(fighters.map(({ x, y }) => `${x} ${y}`)).size).toBe(fighters.length);
    for (const fighter of fighters) {
      expect([terrain[fighter.y][fighter.x], distance(fighter, centres[3])]).toEqual([FLOOR, 2 * radius]);
    }
  });
});

test("a seed fixes the arena and the order, whatever was played before", () => {
  const first = start("a", 4);
  const other = start("b", 4);
  expect(start("a", 4)).toEqual(first);
  expect(other.arena).not.toEqual(first.arena);
  expect(other.schedule.order).not.toEqual(first.schedule.order);
});
