import { expect, test } from "vitest";
import { figuresOf } from "../../../../client/web/player/story/figures.ts";
import { scripted } from "../../../support/frames.ts";

const script = (round) => ({ scores: [round, 3.5], statuses: ["ok", round === 2 ? "late" : "ok"], events: [round] });

test("a game with no totals of its own is told by its score, its lead and its misses", () => {
  expect(figuresOf(scripted({ scoreLabel: "points" }, 10, script))).toEqual([
    { label: "points", bySeat: [10, 3.5] },
    { label: "rounds in the lead", bySeat: [7, 3] },
    { label: "turns missed", bySeat: [0, 1] },
  ]);
});

test("a game's totals are given every round, and one that tells nothing is left out", () => {
  const totals = (rounds) => [
    { label: "events", bySeat: [rounds.flatMap(({ events }) => events).length, 0] },
    { label: "nothing", bySeat: [0, 0] },
  ];
  const [, ...figures] = figuresOf(scripted({ scoreLabel: "points", totals }, 10, script));
  expect(figures.map(({ label, bySeat }) => [label, ...bySeat])).toEqual([
    ["events", 11, 0],
    ["turns missed", 0, 1],
  ]);
});

test("there are no figures until every round is here", () => {
  const buffer = scripted({ scoreLabel: "points" }, 10, script);
  buffer.update({ progress: { ...buffer.progress, frames: 300 } });
  expect(figuresOf(buffer)).toEqual([]);
});
