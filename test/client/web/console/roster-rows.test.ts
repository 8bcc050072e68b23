import { expect, test } from "vitest";
import { adviceOn } from "../../../../client/web/console/entrants/roster-rows.ts";
import { someOf } from "../../../../client/web/ui/format.ts";
import { startServer } from "../../../support/server.ts";

test("a newcomer with an entrant's name does not take over its columns unasked", async () => {
  const server = await startServer();
  const advise = async (csv, choices) => [
    ...adviceOn((await server.post("roster/preview", { csv, ...choices })).rows).values(),
  ];
  const csv = "Name,ID\nada,2\nAda,1\nbo,3";
  const namesake = { isTicked: false, advice: "If this is another person, change the name in the file." };
  expect(await advise(csv)).toEqual([{ isTicked: true }, namesake, { isTicked: true }]);

  await server.post("roster", { csv: "Name,ID\nAda,1\nbo,3" });
  expect(await advise(csv)).toEqual([
    { isTicked: false, advice: expect.stringContaining("Tick the row that is theirs.") },
    namesake,
    { isTicked: true, advice: "Already entered." },
  ]);
  expect((await advise(csv, { teams: true })).map(({ isTicked }) => isTicked)).toEqual([true, true, true]);
});

test.for([
  [["ada", "bo", "cy"], "ada, bo and 1 more"],
  [["Lovelace, Ada", "Turing, Alan"], "Lovelace, Ada; Turing, Alan"],
])("%j are listed as %s", ([names, words]) => {
  expect(someOf(names, 2).replace(/[\u2068\u2069]/g, "")).toBe(words);
});
