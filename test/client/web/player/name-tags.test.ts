import fc from "fast-check";
import { expect, test } from "vitest";
import { placeTags } from "../../../../client/web/player/board/name-tags.ts";

const WINDOW = { width: 800, height: 600 };
const sizeOf = () => ({ width: 100, height: 20 });
const at = (seat, x, y) => ({ seat, x, y, size: 30 });
const placesOf = (named, before) => placeTags(named, sizeOf, WINDOW, before).map(({ seat, x, y }) => [seat, x, y]);

test("a name stands above its piece, or where it covers none", () => {
  expect(placesOf([at(0, 400, 300)])).toEqual([[0, 400, 273]]);
  expect(placesOf([at(0, 400, 300), at(1, 400, 270)])).toEqual([
    [0, 400, 327],
    [1, 400, 243],
  ]);
  expect(placesOf([at(0, 15, 15)])).toEqual([[0, 50, 42]]);
});

test("a seat is named once in a crowd, again further off, and not out of view", () => {
  const named = [at(0, 100, 100), at(0, 130, 100), at(0, 600, 400), at(0, 900, 100)];
  expect(placesOf(named).map(([, x]) => x)).toEqual([100, 600]);
});

test("a name keeps its side once the piece that pushed it there has gone", () => {
  const before = placeTags([at(0, 400, 300), at(1, 400, 270)], sizeOf, WINDOW);
  expect(placesOf([at(0, 400, 300)], before)).toEqual([[0, 400, 327]]);
});

test("names never cover each other or leave the window, and the first is always shown", () => {
  const place = fc.tuple(fc.integer({ min: 0, max: 800 }), fc.integer({ min: 0, max: 80 }));
  fc.assert(
    fc.property(fc.array(place, { minLength: 1, maxLength: 16 }), (places) => {
      const tags = placesOf(places.map(([x, y], seat) => at(seat, x, y)));
      expect(tags[0][0]).toBe(0);
      for (const [seat, x, y] of tags) {
        expect([x >= 50, x <= 750, y >= 10]).toEqual([true, true, true]);
        const covered = tags.filter(([, u, v]) => Math.abs(u - x) < 100 && Math.abs(v - y) < 20);
        expect(covered.map(([other]) => other)).toEqual([seat]);
      }
    }),
  );
});
