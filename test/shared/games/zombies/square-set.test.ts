import fc from "fast-check";
import { expect, test } from "vitest";
import { distance, squareAt } from "../../../../shared/games/zombies/geometry.ts";
import { STATS } from "../../../../shared/games/zombies/robots.ts";
import { SquareSet } from "../../../../shared/games/zombies/square-set.ts";

const side = fc.integer({ min: 1, max: 100 });
const sight = fc.constantFrom(...new Set(Object.values(STATS).map(({ sight }) => sight)));

test("a robot sees the squares within its sight, on a map of any shape", () => {
  fc.assert(
    fc.property(fc.record({ width: side, height: side }), fc.nat(), sight, (size, number, sight) => {
      const squares = Array.from({ length: size.width * size.height }, (_, index) => index);
      const robot = squareAt(size, number % squares.length);
      const isSeen = (index) => distance(robot, squareAt(size, index)) <= sight;
      const [seen, all] = [new SquareSet(size), new SquareSet(size)];
      seen.addSight(robot.x, robot.y, sight);
      for (const index of squares) all.add(index);
      expect(seen.outside(new SquareSet(size)).join()).toBe(squares.filter(isSeen).join());
      expect(all.within(seen).join()).toBe(squares.filter((index) => seen.has(index)).join());
    }),
    { numRuns: 300 },
  );
});
