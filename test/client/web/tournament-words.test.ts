import { expect, test } from "vitest";
import { captionOf } from "../../../client/web/tournament/words.ts";

const DRAW = [1, 1];

test.for([
  [[DRAW], "Final, match 2 · level at ½–½"],
  [[DRAW, [1, 2]], "Final, match 3 · 1½–½ to bo"],
  [[[1, 2]], "Final, match 2 · 1–0 to ada"],
])("a caption counts a draw as a half, as the bracket does: %j", ([played, caption]) => {
  const fixtures = [...played, undefined].map((ranks, at) => ({
    match: ranks ? `played ${at}` : "next",
    players: at % 2 ? ["bo", "ada"] : ["ada", "bo"],
    result: ranks && { ranks },
  }));
  const stages = [{ title: "Final", contests: [{ kind: "series", length: { min: 2 }, fixtures }] }];
  expect(captionOf("next", { stages }).replace(/[\u2060\u2068\u2069]/g, "")).toBe(caption);
});
