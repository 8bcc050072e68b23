import { expect, test } from "vitest";
import game from "../../../../shared/games/zombies/index.ts";
import { drawnMatch } from "./drawing.ts";

/** Plays a round, and gives a function for one robot's deeds as lines, with no ids. */
function told({ state }, ...actions) {
  const { deeds } = game.stepWithDeeds(state, actions);
  const lineOf = ({ order, outcome, words }) => {
    const text = words.map((word) => word.name?.replace(/ \d+$/, "") ?? word).join("");
    return `${order ? `${order} ` : ""}${outcome}: ${text}`;
  };
  return ({ id }) => deeds.filter(({ piece }) => piece === id).map(lineOf);
}

test("each order has its outcome, and a blow is told to both robots", () => {
  const match = drawnMatch(`
    A . S . s a
    . . # . . .`);
  const [archon, soldier, victim] = [..."ASs"].map((letter) => match.robot(letter));
  victim.health = 3;
  const deedsOf = told(
    match,
    {
      [archon.id]: [{ do: "build", type: "guard", dir: ["N", "E"] }],
      [soldier.id]: [{ do: "move", dir: "S" }, { do: "attack", at: [4, 0] }, { do: "move", dir: "E" }, { do: "pack" }],
    },
    { [victim.id]: [{ do: "move", dir: "S" }] },
  );
  expect(deedsOf(archon)).toEqual(["build guard N or E done: began guard at (1, 0)"]);
  expect(deedsOf(soldier)).toEqual([
    "move S skipped: (2, 1) has too much rubble",
    "attack (4, 0) done: hit soldier for 4, and killed it",
    "move E invalid: its core is not ready (the delay is 1), so it disintegrates",
    "suffered: disintegrated for acting unready",
    "pack skipped: an earlier order ended its life",
  ]);
  expect(deedsOf(victim)).toEqual([
    "suffered: hit by soldier for 4",
    "suffered: died",
    "move S skipped: it died before its turn",
  ]);
});

test("a zombie's hunt is told, and so is what its prey rises as", () => {
  const match = drawnMatch("z . S z . . . . A a");
  const [far, near, soldier] = [match.robot("z"), match.robot("z", 1), match.robot("S")];
  soldier.health = 1;
  const deedsOf = told(match, null, null);
  expect(deedsOf(far)).toEqual(["done: went for soldier; moved to (1, 0)"]);
  expect(deedsOf(near)).toEqual(["done: hit soldier for 2.5, and killed it"]);
  expect(deedsOf(soldier)).toEqual(["suffered: hit by zombie for 2.5", "suffered: died, and rose as zombie"]);
});
