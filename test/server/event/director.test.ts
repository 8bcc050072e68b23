import Libsql from "libsql";
import { expect, test, vi } from "vitest";
import { Catalog } from "../../../server/games/catalog.ts";
import { CODE } from "../../support/due.ts";
import { ORGANISER, SCREEN, startEvent } from "../../support/event.ts";

const [LATER, LATEST] = ["2998-01-01T00:00:00.000Z", "2999-01-01T00:00:00.000Z"];
const HOUSE_CUP = { game: "maze", format: "swiss", entrants: ["greedy", "random"], waitForGo: true };

const builtIn = (await Catalog.load()).versions;
const [maze] = builtIn;
const newer = { ...maze, game: { ...maze.game, version: 2 } };

/** An event in which every command has something to do. */
async function busyEvent() {
  const first = startEvent({ settings: { map: "small", noShow: "wait" } });
  await first.connect("ada", "bo", "cy", "di", "eve", "flo");
  const request = { format: "single-elimination", entrants: ["ada", "bo", "cy", "di"], seeding: "listed" };
  const bracket = first.startTournament(request);
  const [semi, other] = first.playing();
  await first.playStage();
  first.commands.overturnMatch(other.id, { winner: 1, reason: "A test." });
  const held = first.startTournament({ format: "round-robin", entrants: ["greedy", "random"], waitForGo: true });

  const event = first.restart({ catalog: new Catalog([...builtIn, newer]) });
  await event.connect("ada", "bo", "cy", "di", "eve", "flo");
  event.queries.screen(SCREEN);
  const unshown = event.commands.orderMatch({ game: "maze", players: ["greedy"], audience: "screen" });
  await event.playing().at(-1).end();
  event.store.submissions.add({
    ...CODE,
    entrant: event.store.entrants.named("di"),
    game: "royale",
    version: 1,
    files: [],
    isJailed: false,
    at: new Date().toISOString(),
  });
  const grading = await event.commands.startGrading({ game: "royale", against: ["random"], matches: 2 });
  event.store.gradings.finish(grading);
  const ordered = event.order("eve");
  await event.time.pass();
  const { entrant } = await event.queries.identify(event.tokens.flo, "here");
  const [{ fixture }] = event.queries.picks(held).open;
  event.commands.pick(held, { picker: "a picker", fixture, seat: 0 }, "here");
  event.commands.changeSettings({ dueAt: LATER });
  event.commands.giveExtension("bo", LATEST);
  const upcoming = event.commands.scheduleTournament(HOUSE_CUP, LATER);
  const map = event.commands.addMap({ game: "maze", name: "lane", text: "S.*", public: false });
  return {
    map,
    upcoming,
    event,
    grading,
    bracket,
    held,
    fixture,
    unshown,
    ordered,
    entrant,
    semi: semi.id,
    overturned: other.id,
  };
}

/** The arguments of each command that saves anything. */
const SAVING = {
  enterRoster: () => [{ csv: "name,id\ngus,1\nhal,2" }],
  hostBots: () => [[{ name: "gus", copy: { kind: "house", name: "greedy" } }]],
  renameEntrant: () => ["ada", "Ada L."],
  removeEntrant: () => ["ada"],
  reissueToken: () => ["ada"],
  changeSettings: () => [{ title: "Finals", tickMs: 7 }],
  orderMatch: () => [{ game: "maze", players: ["eve"] }],
  revealMatch: ({ unshown }) => [unshown],
  voidMatch: ({ semi }) => [semi, "A test."],
  replayMatch: ({ ordered }) => [ordered, "A test."],
  overturnMatch: ({ semi }) => [semi, { winner: 1, reason: "A test." }],
  undoRuling: ({ overturned }) => [overturned, "A test."],
  paceMatch: ({ ordered }) => [ordered, { paused: true }],
  startWithGame: () => ["royale"],
  startTournament: () => [HOUSE_CUP],
  scheduleTournament: () => [HOUSE_CUP, LATER],
  moveUpcoming: ({ upcoming }) => [upcoming, LATEST],
  startUpcoming: ({ upcoming }) => [upcoming, LATER],
  callOffUpcoming: ({ upcoming }) => [upcoming],
  giveExtension: () => ["ada", LATEST],
  takeBackExtension: () => ["bo"],
  changeTournament: ({ bracket }) => [bracket, { tickMs: 7 }],
  startNextStage: ({ held }) => [held],
  upgradeTournament: ({ bracket }) => [bracket, "A test."],
  cancelTournament: ({ bracket }) => [bracket, "A test."],
  directScreen: () => [{ message: "Lunch is here." }],
  startGrading: () => [{ game: "royale", against: ["random"], matches: 2 }],
  updateGrading: ({ grading }) => [grading],
  eraseGrading: ({ grading }) => [grading],
  addMap: () => [{ game: "maze", name: "alley", text: "S*", public: true }],
  changeMap: ({ map }) => [map, { text: "S..*" }],
  removeMap: ({ map }) => [map],
  erasePickers: () => [],
  pick: ({ held, fixture }) => [held, { picker: "a new picker", fixture, seat: 1 }, "here"],
  leavePicks: () => ["a picker"],
  join: () => ["gus", undefined, "here"],
  admitBot: () => [{ name: "gus", game: "maze" }, "here"],
  submit: ({ entrant }) => [entrant, "maze", CODE],
  challenge: ({ entrant }) => [entrant, "maze", { opponent: "eve", seed: "7" }],
  attemptBoss: ({ entrant }) => [entrant, "maze", "greedy"],
  acceptChallenges: ({ entrant }) => [entrant, false],
  startTrial: ({ entrant }) => [entrant, "maze", CODE],
};
const SAVING_NOTHING = ["stepEvent", "goOn", "stepMatch", "movePlayhead"];
/** No page is told of these. */
const UNANNOUNCED = ["pick", "leavePicks"];

/** All that is stored, all that can be asked, and all that bots and matches have been told. */
function snapshotOf({ store: { db }, queries, hosted, bots }) {
  const tables = db.all("SELECT name FROM sqlite_schema WHERE type = 'table'");
  return JSON.stringify({
    stored: tables.map(({ name }) => db.all(`SELECT * FROM ${name}`)),
    answers: [
      ...[queries.event(ORGANISER), queries.entrants(), queries.screen(ORGANISER)],
      ...queries.matches(ORGANISER).map(({ id }) => queries.match(ORGANISER, id)),
      ...queries.tournaments().map(({ id }) => [queries.tournament(id), queries.picks(id, { picker: "a picker" })]),
      queries.pickers(),
      [queries.upcoming(), queries.entrants().map(({ name }) => queries.handIn(queries.entrantNamed(name)))],
    ],
    told: [hosted.map(({ id, pace, isCalledOff }) => [id, pace, isCalledOff]), bots],
  });
}

/** The last moment at which the command's first transaction can fail. */
function failNextCommit() {
  const { exec } = Libsql.prototype;
  let hasFailed = false;
  vi.spyOn(Libsql.prototype, "exec").mockImplementation(function (sql) {
    if (sql !== "COMMIT" || hasFailed) return exec.call(this, sql);
    hasFailed = true;
    throw new Error("The commit failed.");
  });
}

test("every command is in this file's tables", () => {
  expect(Object.keys(startEvent().commands).sort()).toEqual([...Object.keys(SAVING), ...SAVING_NOTHING].sort());
});

test.for(Object.keys(SAVING))("%s is one transaction: if that fails, nothing has happened", async (name) => {
  const scene = await busyEvent();
  const { event } = scene;
  const run = async () => event.commands[name](...SAVING[name](scene));
  const before = snapshotOf(event);
  const changed = vi.fn();
  event.director.on("change", changed);

  failNextCommit();
  await expect(run()).rejects.toThrow("The commit failed.");
  await event.time.pass(1000);
  expect(JSON.parse(snapshotOf(event))).toEqual(JSON.parse(before));
  expect(changed).not.toHaveBeenCalled();

  // All that the command saves is there by its first commit; what follows only starts the matches that are due.
  const saved = () =>
    JSON.stringify([
      event.queries.rulings(),
      event.store.matches.list({ status: "void" }),
      event.queries.tournaments(),
    ]);
  let atFirstCommit;
  event.director.once("change", () => (atFirstCommit = saved()));
  await run();
  await event.time.pass();
  expect([atFirstCommit, snapshotOf(event) === before]).toEqual([
    UNANNOUNCED.includes(name) ? undefined : saved(),
    false,
  ]);
});

test("a command that is refused halfway leaves nothing behind", async () => {
  const { event } = await busyEvent();
  const before = snapshotOf(event);
  const copy = { kind: "house", name: "greedy" };
  expect(() => event.commands.hostBots(["gus", "Gus"].map((name) => ({ name, copy })))).toThrow("twice");
  expect(() => event.commands.orderMatch({ game: "maze", players: ["eve"], map: { name: "huge" } })).toThrow("no map");
  await event.time.pass(1000);
  expect(snapshotOf(event)).toBe(before);
});
