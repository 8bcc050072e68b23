import { expect, test } from "vitest";
import { momentsOf, strongestOf } from "../../../../client/web/screen/reel/moments.ts";
import { MOST_SHORTLISTED, shortlistOf } from "../../../../client/web/screen/reel/shortlist.ts";
import { scripted } from "../../../support/frames.ts";

const ranking = [..."abcdefgh"].map((name, at) => ({ name, rank: at + 1 }));
const bracket = { format: "single-elimination", champion: "a", standings: [] };

/** The first of its two players wins. */
function played(id, names, scores = [10, 0], changes = {}) {
  const players = [...names].map((name, seat) => ({ name, rank: seat + 1, score: scores[seat] }));
  const result = { players, winner: 0, rounds: 100, reason: "round-limit", digest: "12345678", ...changes };
  return { id, status: "finished", createdAt: id, result };
}

const plain = (words) => words.replace(/[\u2068\u2069]/g, "");

function momentsIn(script, prospect = {}, renderer = {}) {
  const buffer = scripted(renderer, 100, script);
  const frames = Array.from({ length: 101 }, (_, round) => buffer.at(round));
  const moments = momentsOf({ match: played("1", "ab"), ...prospect }, frames, buffer);
  return moments.map(({ kind, caption, from, to }) => [kind, plain(caption), from, to]);
}

test("of thousands of results a few are read: the final, then upsets and close matches", () => {
  const routs = Array.from({ length: 5000 }, (_, at) => played(`rout ${at}`, "cd"));
  const matches = [played("final", "ab"), ...routs, played("close", "cd", [10, 9]), played("upset", "hb")];
  const shortlist = shortlistOf(matches, bracket, ranking);
  expect(shortlist).toHaveLength(MOST_SHORTLISTED);
  expect(shortlist.slice(0, 3).map(({ match }) => match.id)).toEqual(["final", "upset", "close"]);
  expect(plain(shortlist[1].upset)).toBe("h, number 8 on the ladder, beats number 2");
});

test("a match that is void, overturned or forfeited is left out, and no other becomes the final in its place", () => {
  const forfeited = played("forfeited", "ab");
  forfeited.result.players[1].forfeited = true;
  const matches = [
    played("overturned", "ab", [0, 10], { reason: "overturned" }),
    { ...played("void", "ab"), status: "void" },
    played("walkover", "ab", [0, 0], { reason: "forfeit", digest: "00000000" }),
    forfeited,
    played("semi", "ac"),
  ];
  expect(shortlistOf(matches, bracket, [])).toMatchObject([{ match: { id: "semi" }, isFinal: false }]);
});

test("a lead that changes hands late is a moment, and decides a final; an early one is not", () => {
  const passingIn = (passing) => (round) => ({ scores: [round < passing ? 0 : 2, 1] });
  expect(momentsIn(passingIn(80), { isFinal: true })).toEqual([
    ["Late lead change", "a passes b, and wins", 40, 92],
    ["The deciding rounds", "a takes the title", 40, 92],
  ]);
  expect(momentsIn(passingIn(20), { isFinal: true })).toEqual([["The deciding rounds", "a takes the title", 48, 100]]);
});

test("a knockout is a moment, and so are the rounds in which the renderer sees most happen", () => {
  const script = (round) => ({
    events: round === 30 ? [{ weight: 50 }] : [],
    standings: [null, round < 100 ? null : "shot"].map((out) => ({ score: 1, out })),
  });
  expect(momentsIn(script, {}, { hotspots: ({ events }) => events })).toEqual([
    ["Knockout", "b falls", 48, 100],
    ["The thick of it", "a wins this one", 0, 42],
  ]);
});

test("a reel has one moment of a match at most, some of each kind, and the order of play", () => {
  const prospects = [..."987654321"].map((id) => ({ match: played(id, "ab"), promise: 1 }));
  const all = prospects.flatMap((prospect) => ["Knockout", "Upset"].map((kind) => ({ prospect, kind })));
  const reel = strongestOf([...all, { prospect: prospects[0], kind: "The deciding rounds" }]);
  expect(reel.map(({ prospect }) => prospect.match.id).join("")).toBe("456789");
  expect(new Set(reel.map(({ kind }) => kind)).size).toBe(3);
  expect(reel.at(-1).kind).toBe("The deciding rounds");
});
