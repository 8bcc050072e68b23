import { expect, test } from "vitest";
import { tally } from "../../../../server/event/challenges/attempts.ts";
import { Catalog } from "../../../../server/games/catalog.ts";
import { BOSS_RULE } from "../../../../shared/event/challenges.ts";
import { eventWith } from "../../../support/challenges.ts";

const greedyFor = (event) => event.standing("ada").bosses[1];

/** Ends the next matches of ada's attempt at greedy: W is a win for ada. Gives their ids. */
async function play(event, outcomes) {
  const ids = [];
  for (const outcome of outcomes) {
    ids.push(event.playing()[0].id);
    await event.end(ids.at(-1), outcome === "W" ? "ada" : "greedy");
  }
  return ids;
}

async function afterAttempt(outcomes, bots = { handIns: ["ada"] }) {
  const event = await eventWith(bots);
  await event.attempt("ada", "greedy");
  return { event, ids: await play(event, outcomes) };
}

const WINS = "W".repeat(BOSS_RULE.wins);

test.for([
  [WINS, { isWon: true, needed: 0 }],
  [`LLLDD${WINS}`, { isWon: true, isLost: false }],
  [`LLLDD${WINS.slice(1)}`, { isWon: false, isLost: false, needed: 1 }],
  [`${WINS.slice(1)}LLLDDD`, { isLost: true, needed: 0 }],
  [`${WINS.slice(1)}LLLLLLW`, { isWon: false, isLost: true }],
  ["VVVVLL", { needed: 4 }],
  ["VVVVV", { isLost: false, needed: 0 }],
])("after %s, an attempt stands at %j", ([letters, standing]) => {
  const outcomes = { W: "won", D: "drawn", L: "lost", V: "void" };
  expect(tally([...letters].map((letter) => ({ outcome: outcomes[letter] })))).toMatchObject(standing);
});

test("a hand-in's attempt plays four at once while the server is quiet, and makes room for others", async () => {
  const event = await eventWith({ handIns: ["ada", "bo"] });
  await event.attempt("ada", "greedy");
  const challengers = () => event.playing().map(({ players }) => players.find((name) => name !== "greedy"));
  expect(challengers()).toEqual(["ada", "ada", "ada", "ada"]);
  await event.attempt("bo", "greedy");
  await play(event, "WW");
  expect(challengers().sort()).toEqual(expect.arrayContaining(["ada", "bo"]));
  expect(challengers()).toHaveLength(4);
});

test("an attempt plays from both seats on new seeds, with the version that began it, until it is won", async () => {
  const { event, ids } = await afterAttempt("WL");
  expect(greedyFor(event)).toMatchObject({ latest: { status: "open", wins: 1, matches: { length: 6 } } });
  await expect(event.attempt("ada", "greedy")).rejects.toThrow("Your attempt at greedy is still being played.");
  event.handIn("ada");
  ids.push(...(await play(event, WINS.slice(1))));
  expect(greedyFor(event).beaten).toMatchObject({
    status: "won",
    bot: { version: 1 },
    matches: ids.map((id) => ({ id })),
  });
  const matches = ids.map((id) => event.match(id));
  expect(matches.map(({ players, bots }) => [players.indexOf("ada"), bots[players.indexOf("ada")].version])).toEqual(
    ids.map((_, at) => [at % 2, 1]),
  );
  expect([new Set(matches.map(({ seedHash }) => seedHash)).size, event.playing()]).toEqual([ids.length, []]);
});

test("a worse version takes no boss away, and nor does a restart", async () => {
  const { event } = await afterAttempt(WINS);
  event.handIn("ada");
  await event.attempt("ada", "greedy");
  await play(event, "LLL");
  const later = event.restart();
  await later.time.pass();
  await play(later, "LLL");
  expect(greedyFor(later)).toMatchObject({
    beaten: { bot: { version: 1 } },
    latest: { status: "lost", bot: { version: 2 } },
  });
  expect(later.playing()).toEqual([]);
});

test("single challenges beat no boss", async () => {
  const event = await eventWith({ handIns: ["ada"] });
  for (const _ of WINS) await event.end(await event.challenge("ada", "greedy", { seed: "lucky" }), "ada");
  expect(Object.keys(greedyFor(event))).toEqual(["name", "hint"]);
});

test("a boss follows rulings, and their undoing", async () => {
  const { event, ids } = await afterAttempt(WINS);
  const { commands, queries } = event;
  const state = () => [greedyFor(event).beaten?.status, greedyFor(event).latest.status, event.playing().length];
  const BEATEN = ["won", "won", 0];
  await queries.rulingPreview(ids[0], { kind: "void" });
  expect(state()).toEqual(BEATEN);
  for (const rule of [
    () => commands.voidMatch(ids[0], "A test."),
    () => commands.overturnMatch(ids[0], { winner: "greedy", reason: "A test." }),
  ]) {
    rule();
    expect(state()).toEqual([undefined, "ended", 0]);
    commands.undoRuling(ids[0], "A test.");
    expect(state()).toEqual(BEATEN);
  }
  commands.replayMatch(ids[1], "A test.");
  expect(state()).toEqual([undefined, "open", 1]);
  await play(event, "W");
  expect(state()).toEqual(BEATEN);
});

test("a connected bot's attempt keeps it from the ladder, and a match that the organiser takes is played again", async () => {
  const { event } = await afterAttempt("WW", { connected: ["ada"] });
  await event.end(event.order("ada"));
  event.commands.changeSettings({ ladder: true });
  await event.connect("bo");
  await event.time.pass(3000);
  await play(event, WINS.slice(2));
  expect(greedyFor(event).beaten).toMatchObject({
    bot: { kind: "remote" },
    matches: { length: 16, 2: { outcome: "void" } },
  });
  expect(event.matches({ purpose: "ladder" })).toEqual([]);
});

test("every built-in house bot has a hint", async () => {
  for (const { bots, hints } of (await Catalog.load()).versions) expect([...hints.keys()]).toEqual(Object.keys(bots));
});
