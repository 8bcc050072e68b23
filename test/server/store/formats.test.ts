import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { migrations } from "../../../server/store/migrations.ts";
import { decodeReplay } from "../../../shared/replay/file.ts";
import { FORMATS } from "../../../shared/tournament/formats/traits.ts";
import { circler, WANDERER_TS } from "../../support/bots.ts";
import { scratch } from "../../support/cli.ts";
import { startEvent } from "../../support/event.ts";
import { jsonBot, startServer, until } from "../../support/server.ts";

const fixtureOf = (format) => new URL(`../../fixtures/databases/${format}.zip`, import.meta.url);

const TERMS = { seed: "2", map: "small", rounds: 20, tickMs: 0, deadlineMs: 60_000 };
const PICKER = "0123456789abcdef";
const FILES = { "bot.ts": "export default { act: () => null };", "data/net.bin": { base64: "AP8=" } };

/** An event with some of all that is stored, killed in round 10 of a match whose `twin` was played to its end. */
async function holdEvent() {
  const server = await startServer();
  let lastRound = Infinity;
  const ada = await jsonBot(server, "ada", (view, turn) => (turn.round < lastRound ? circler(view, turn) : undefined));
  const { token } = await server.post("entrants", { name: "Мышь" }, null);
  await server.post("me/maze/versions", { source: `console.log("Awake.");\n${WANDERER_TS}` }, token);
  await server.post("me/royale/versions", { files: FILES }, token);
  await server.post("roster", { csv: "name\nbo" });
  await server.patch("event", { title: "Kept", rounds: 20, map: "small", tickMs: 0, ladder: true });
  await until(async () => (await server.get("ladder/maze")).length === 2);
  await server.patch("event", { ladder: false });

  const entrants = ["ada", "Мышь", "greedy", "random"];
  const request = { ...TERMS, game: "maze", format: "single-elimination", bestOf: 1, entrants };
  const tournament = (await server.post("tournaments", { ...request, waitForGo: true })).id;
  for (const [seat, { fixture }] of (await server.get(`picks/${tournament}`)).open.entries())
    await server.request("PUT", `picks/${tournament}`, { picker: PICKER, fixture, seat }, null);
  await server.patch(`tournaments/${tournament}`, { waitForGo: false });
  await server.tournamentFinished(tournament);
  const [{ id: final, result }] = await server.get(`matches?tournament=${tournament}`);
  await server.post(`matches/${final}/overturn`, { winner: result.winner === 0 ? 1 : 0, reason: "A kept ruling." });
  for (const game of ["royale", "zombies"])
    await server.finished(await server.order({ game, players: ["random", "random"], seed: "1", rounds: 20 }));

  await server.patch("event", { signUp: "roster", dueAt: "2100-01-01T00:00:00Z" });
  await server.request("PUT", "entrants/bo/extension", { dueAt: "2100-01-02T00:00:00Z" });
  await server.post("tournaments", { game: "maze", format: "swiss", startAt: "2100-01-03T00:00:00Z" });
  await server.finished((await server.post("me/maze/challenges", { opponent: "greedy", seed: "1" }, token)).id);
  const grading = `gradings/${(await server.post("gradings", { game: "maze", against: ["random"], matches: 2 })).id}`;
  await until(async () => (await server.get(grading)).status === "finished");

  const map = await server.post("maps", { game: "maze", name: "Финал", text: "S.*.S\n" });
  await server.post("maps", { game: "maze", name: "warm-up", text: "S*S\n", public: true });

  const order = { ...TERMS, players: ["ada", "Мышь"] };
  const twin = (await server.finished(await server.order(order))).id;
  lastRound = 10;
  const running = await server.order(order);
  await until(async () => (await server.get(`matches/${running}`)).round === 10);

  const paths = [
    "matches?status=finished",
    `tournaments/${tournament}`,
    `matches/${twin}/notes`,
    "ladder/maze",
    ...["rulings", "links", "hand-ins", "upcoming", grading, `${grading}/rows/1`, "maps", `maps/${map.id}`],
  ];
  const answers = Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await server.get(path)])));
  // A note is worded when it is asked for, and may be worded better later.
  for (const mark of answers[grading].entrants) delete mark.note;
  const picks = `picks/${tournament}?picker=${PICKER}`;
  answers[picks] = { me: (await server.get(picks)).me };
  await server.kill();
  const file = join(server.data, "ringside.db");
  new Libsql(file).exec("PRAGMA journal_mode = DELETE");
  const kept = { "ringside.db": readFileSync(file), "ringside.db-rounds": readFileSync(`${file}-rounds`) };
  return { kept, facts: { answers, tokens: [ada.token, token], twin, running } };
}

// A format's fixture is made once, by `KEEP_FORMAT=1 npm test -- formats.test`, and never changed.
test.runIf(process.env.KEEP_FORMAT)("the newest format gets its fixture", async () => {
  expect(existsSync(fixtureOf(migrations.length))).toBe(false);
  const { kept, facts } = await holdEvent();
  const files = { ...kept, "facts.json": Buffer.from(JSON.stringify(facts)) };
  writeFileSync(fixtureOf(migrations.length), zipSync(files, { level: 9 }));
});

test.each(migrations.map((_, at) => at + 1))("a database of format %i opens whole, and plays on", async (format) => {
  const files = unzipSync(readFileSync(fixtureOf(format)));
  const { answers, tokens, twin, running } = JSON.parse(Buffer.from(files["facts.json"]));
  const server = await startServer({ data: scratch(files), settings: null });

  for (const [path, answer] of Object.entries(answers)) expect(await server.get(path), path).toMatchObject(answer);
  expect(await server.get("event")).toMatchObject({ title: "Kept", rounds: 20, ladder: false });
  expect((await server.get("entrants")).map(({ name }) => name).sort()).toEqual(["ada", "bo", "Мышь"]);
  expect((await server.get("me/maze/versions/1", tokens[1])).source).toContain("Awake.");
  if (format >= 4) expect((await server.get("me/royale/versions/1", tokens[1])).files).toEqual(FILES);
  for (const { id, result } of answers["matches?status=finished"])
    expect(decodeReplay(await server.get(`matches/${id}/replay`)).result.digest).toBe(result.digest);

  const ada = await jsonBot(server, "ada", circler, { token: tokens[0] });
  expect((await ada.next("turn")).round).toBe(10);
  expect((await server.finished(running)).result).toEqual((await server.get(`matches/${twin}`)).result);
});

// Commit b22646e wrote this one: every tournament format, finished and half played, with no-shows, a removal and
// rulings, and a plug-in at version 3. `endings` is how that release went on to end the unfinished ones.
test("the release's tournaments stand as they were, and end as they would have", async () => {
  const files = unzipSync(readFileSync(fixtureOf("1-tournaments")));
  const { tournaments, matches, endings } = JSON.parse(Buffer.from(files["facts.json"]));
  const data = scratch(files);
  const server = await startServer({ data, settings: null, args: ["--plugin", join(data, "auction")] });

  for (const status of ["finished", "running"]) {
    const formats = tournaments.filter((one) => one.status === status).map(({ format }) => format);
    expect(new Set(formats)).toEqual(new Set(FORMATS));
  }
  for (const kept of tournaments) {
    // The release was wrong to wait for an entrant who had been removed.
    const notReady = kept.notReady.filter((name) => name !== "removed");
    expect(await server.get(`tournaments/${kept.id}`), kept.name).toMatchObject({ ...kept, notReady });
  }
  const withoutRound = ({ round, ...match }) => match;
  expect(await server.get("matches?limit=1000")).toMatchObject(matches.map(withoutRound));

  for (const id of Object.keys(endings)) await server.patch(`tournaments/${id}`, { tickMs: 0, waitForGo: false });
  await until(async () => {
    await server.post("event/go-on");
    return (await server.get("tournaments")).every(({ status }) => status === "finished");
  });
  for (const [id, ending] of Object.entries(endings))
    expect(await server.get(`tournaments/${id}`)).toMatchObject(ending);
  expect(await server.get("matches?status=void")).toMatchObject(matches.filter(({ status }) => status === "void"));
});

// Commit b22646e wrote this one too. `ladder` and `standings` are from before its rulings.
test("the release's rulings can be undone", () => {
  const files = unzipSync(readFileSync(fixtureOf("1-rulings")));
  const facts = JSON.parse(Buffer.from(files["facts.json"]));
  const { commands, queries, match } = startEvent({ data: scratch(files) });
  expect(queries.rulings()[0]).toMatchObject({
    kind: "overturn",
    winner: "bo",
    match: { place: { stage: "Semi-finals" } },
  });

  commands.undoRuling(facts.overturnedAndVoided, "Back to the overturn.");
  expect(match(facts.overturnedAndVoided)).toMatchObject({ ruling: "An overturn.", result: { reason: "overturned" } });
  commands.undoRuling(facts.overturnedAndVoided, "Back to what was played.");
  expect(() => commands.replayMatch(facts.replayed, "A third time.")).toThrow("already has another in its place");
  commands.undoRuling(facts.replayed, "Back to the first.");
  expect(facts.copies.map((id) => match(id).status)).toEqual(["void", "void", "void"]);
  expect(queries.ladder("maze")).toEqual(facts.ladder);

  commands.undoRuling(facts.semi, "Back to the real final.");
  expect(match(facts.final).status).toBe("finished");
  expect(queries.tournament(facts.tournament)).toMatchObject({ status: "finished", standings: facts.standings });
});

test("a tournament in a newer version of its format stops the start, and is not worked out by the old one", () => {
  const { store, startTournament, restart } = startEvent();
  startTournament({ format: "swiss", entrants: ["greedy", "random"] });
  store.db.run("UPDATE tournaments SET record = json_set(record, '$.spec.formatVersion', 99)");
  expect(restart).toThrow("A tournament is in version 99 of the format swiss, which needs a newer Ringside.");
});
