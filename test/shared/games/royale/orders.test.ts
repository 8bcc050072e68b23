import { expect, test } from "vitest";
import { drawOrder, NEIGHBOURS, orderAt, orderCount, orderTable } from "../../../../shared/games/royale/orders.ts";

const BORDERS = ["01", "02", "03", "13", "14", "23", "25", "34", "35", "36", "46", "56"];

const permutations = (zones) =>
  zones === "" ? [""] : [...zones].flatMap((zone) => permutations(zones.replace(zone, "")).map((rest) => zone + rest));

function isConnected(zones) {
  const reached = new Set(zones[0]);
  for (const from of reached) {
    for (const to of zones) if (BORDERS.includes(from + to) || BORDERS.includes(to + from)) reached.add(to);
  }
  return reached.size === zones.length;
}

const all = permutations("0123456");
const valid = all.filter((order) => [...order].every((_, closed) => isConnected(order.slice(closed))));

test("the zones' neighbours are those of the honeycomb", () => {
  const pairs = NEIGHBOURS.flatMap((others, zone) => others.map((other) => `${zone}${other}`));
  expect(pairs.sort()).toEqual(BORDERS.flatMap(([a, b]) => [a + b, b + a]).sort());
});

test("of 5,040 orders 2,160 are valid; the centre closes first in 96 and last in 720", () => {
  expect(all).toHaveLength(5040);
  expect(valid).toHaveLength(2160);
  expect(valid.filter((order) => order.startsWith("3"))).toHaveLength(96);
  expect(valid.filter((order) => order.endsWith("3"))).toHaveLength(720);
  expect(valid.filter((order) => /^[036]{3}/.test(order))).toEqual([]);
});

test("the table holds each valid order once in 7,560 bytes, and is built once", () => {
  expect(Array.from({ length: orderCount() }, (_, index) => orderAt(index).join(""))).toEqual(valid);
  expect(orderTable().byteLength).toBe(7560);
  expect(orderTable()).toBe(orderTable());
});

test("a draw is one throw of a die that has a side for each valid order", () => {
  const throws = [];
  const die = { below: (sides) => throws.push(sides) - 1 };
  expect(valid.map(() => drawOrder(die).join(""))).toEqual(valid);
  expect(throws).toEqual(Array(2160).fill(2160));
});

test("picking a safe zone at each stage would make some orders 7.5 times as likely as others", () => {
  const choices = (open) => [...open].filter((zone) => open.length === 1 || isConnected(open.replace(zone, ""))).length;
  const odds = valid.map((order) =>
    [...order].reduce((product, _, closed) => product * choices(order.slice(closed)), 1),
  );
  expect(Math.max(...odds) / Math.min(...odds)).toBe(7.5);
});
