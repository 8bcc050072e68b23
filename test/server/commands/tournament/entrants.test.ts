import { join } from "node:path";
import { expect, test } from "vitest";
import { findEntrants } from "../../../../server/commands/tournament/entrants.ts";
import { loadPack } from "../../../../server/games/catalog.ts";
import { InputError } from "../../../../shared/errors.ts";
import { scratch } from "../../../support/cli.ts";

const pack = await loadPack("maze");

/** `roster` and `seeding` are the files' contents. */
function entrantsOf({ roster, seeding, ...flags }) {
  const folder = scratch({ "roster.csv": roster ?? "", "seeding.csv": seeding ?? "", "bots/my bot.ts": "" });
  const files = { roster: roster && join(folder, "roster.csv"), seeding: seeding && join(folder, "seeding.csv") };
  return findEntrants(pack, { ...flags, ...files })
    .map(({ name, bot }) => `${name}=${bot.name}`)
    .join();
}

const ROSTER = "name,bot\nAda,Greedy\nBo,bots/my bot.ts\nCy,random";

test.each([
  [{ bot: ["greedy", "greedy"] }, "greedy=greedy,greedy 2=greedy"],
  [{ roster: ROSTER, bot: ["planner"] }, "Ada=greedy,Bo=my bot,Cy=random,planner=planner"],
  [{ roster: "Ada\nBo", bot: ["random"] }, "Ada=random,Bo=random"],
  [{ roster: "Ada\nBo", bot: ["random", "greedy"] }, "Ada=random,Bo=greedy"],
  [{ roster: ROSTER, seeding: "Rank,Name\n1,cy\n2,Ada\n3,Bo", top: 2 }, "Cy=random,Ada=greedy"],
  [{ roster: Buffer.from("\uFEFFname\tbot\r\nZoë\tgreedy", "utf16le") }, "Zoë=greedy"],
  [{ roster: "A;B;C\nOne;Ada;greedy\nx", nameColumn: [2, "a"], botColumn: "C", skipRow: [3] }, "Ada One=greedy"],
])("finds the entrants of %j", (flags, entrants) => {
  expect(entrantsOf(flags)).toBe(entrants);
});

test.each([
  [{}, "by --bot or --roster"],
  [{ roster: "Ada\nBo" }, 'row 1: "Ada" has no bot'],
  [{ roster: "name,bot\nAda,gone.py" }, 'row 2: There is no file or program for "gone.py"'],
  [{ roster: ROSTER, seeding: "Ada\nDee" }, 'row 2: "Dee" is not among the entrants'],
  [{ roster: ROSTER, seeding: "Ada\nBo" }, 'does not list "Cy"'],
  [{ roster: ROSTER, seeding: "Ada\nBo", top: 3 }, "lists only 2"],
  [{ roster: ROSTER, top: 2 }, "needs --seeding"],
  [{ bot: ["greedy", "random"], teams: true }, "--teams need a --roster"],
])("refuses %j", (flags, cause) => {
  expect(() => entrantsOf(flags)).toThrow(InputError);
  expect(() => entrantsOf(flags)).toThrow(cause);
});
