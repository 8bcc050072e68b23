import { expect, test } from "vitest";
import { outlookOf } from "../../../../client/web/screen/outlook.ts";
import { scripted } from "../../../support/frames.ts";

const charts = [{ value: ({ rice }) => rice }];

test.for([
  ["the round limit", (round) => ({ scores: [round, round - 10] }), 90_000, 0.9],
  ["rice that is running out", (round) => ({ scores: [round, round], scene: { rice: 120 - round } }), 2000, 1],
  ["rice that is still plenty", (round) => ({ scores: [round, 0], scene: { rice: 200 - round } }), 90_000, 0],
  ["health that is running out", (round) => ({ scores: [200 - round, 125 - round] }), 2500, 0.625],
  ["scores that stand still", () => ({ scores: [5, 5] }), 90_000, 0],
])("a match's outlook in round 100 of 1000, by %s", ([, script, leftMs, closeness]) => {
  const buffer = scripted({ charts }, 100, (round) => ({ scene: { rice: 1 }, ...script(round) }));
  buffer.header.roundLimit = 1000;
  expect(outlookOf(buffer)).toMatchObject({ leftMs, closeness });
});

test("a plug-in's chart that throws is passed over", () => {
  const charts = [{ value: (scene) => scene.missing.count }];
  const buffer = scripted({ charts }, 10, () => ({ scene: {} }));
  buffer.header.roundLimit = 30;
  expect(outlookOf(buffer).leftMs).toBe(2000);
});
