import { expect, test } from "vitest";
import { EXHIBITIONS_KEPT, NOTES_KEPT } from "../../../server/store/matches.ts";
import { Store } from "../../../server/store/store.ts";
import { scratch } from "../../support/cli.ts";

/** A match in which each seat has left a note. */
function add({ matches, journals }, purpose, players) {
  const match = matches.add(
    { purpose, players, audience: "live", delayRounds: 1 },
    { game: "maze", rulesVersion: 1, seed: "1" },
  );
  journals.addNotes(
    match.number,
    players.map((_, seat) => ({ round: 0, seat, log: "hello" })),
  );
  return match;
}

test("an entrant's notes stay for its latest ladder and practice matches, and for all others", () => {
  const store = new Store(scratch());
  const [ada, bo] = store.entrants.add(["ada", "bo"]).map(({ id }) => ({ kind: "remote", entrant: id }));
  const matches = [
    add(store, "tournament", [bo, ada]),
    add(store, "practice", [{ ...ada, kind: "trial" }]),
    add(store, "ladder", [bo, ada]),
    add(store, "practice", [ada]),
  ];
  for (let more = 1; more < NOTES_KEPT; more++) add(store, "practice", [ada]);
  const seatsWithNotes = ({ number }) =>
    [...store.journals.notes(number, [0, 1], { from: 0, to: 1 })].map(({ seat }) => seat);
  expect(matches.map(seatsWithNotes)).toEqual([[0, 1], [0], [0], [0]]);
});

test("only the latest exhibitions are kept", () => {
  const store = new Store(scratch());
  const house = [{ kind: "house", bot: "greedy", name: "greedy" }];
  const ordered = add(store, "organiser", house);
  const shows = Array.from({ length: EXHIBITIONS_KEPT + 2 }, () => add(store, "exhibition", house));
  expect(store.matches.list({}).reverse()).toEqual([ordered, ...shows.slice(2)]);
});
