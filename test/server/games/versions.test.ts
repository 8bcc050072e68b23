import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Players } from "../../../server/event/players.ts";
import { Catalog } from "../../../server/games/catalog.ts";
import { games } from "../../../shared/games/index.ts";
import { browserTest, openPage } from "../../support/browser.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { startEvent } from "../../support/event.ts";
import { AUCTION } from "../../support/guide.ts";
import { jsonBot, ORGANISER, startServer, until } from "../../support/server.ts";

/** The guide's game, in which a prize counts `times` over. Its renderer says which version it is. */
function auction(version, times) {
  const game = AUCTION["auction/game.ts"]
    .replace("version: 1", `version: ${version}`)
    .replace("points += prize", `points += prize * ${times}`);
  const renderer = AUCTION["auction/renderer.ts"].replace("` won ", `\` won, by renderer ${version}, `);
  return join(scratch({ ...AUCTION, "auction/game.ts": game, "auction/renderer.ts": renderer }), "auction");
}

const plugins = (...folders) => ({ args: folders.flatMap((folder) => ["--plugin", folder]) });
const ORDER = { game: "auction", players: ["ada", "thrifty"], seed: "1", deadlineMs: 60_000 };
const bid = (_view, { round }) => (round < 3 ? 20 : 0);

/** Under version 1: one match played to its end, and its twin killed in round 10. */
async function interrupted(folder) {
  const server = await startServer(plugins(folder));
  let lastRound = Infinity;
  const act = (view, turn) => (turn.round < lastRound ? bid(view, turn) : undefined);
  const { token } = await jsonBot(server, "ada", act, { game: "auction" });
  const finished = await server.finished(await server.order(ORDER));
  const frames = await server.get(`matches/${finished.id}/frames`);
  lastRound = 10;
  const id = await server.order(ORDER);
  await until(async () => (await server.get(`matches/${id}`)).round === 10);
  await server.kill();
  const comeBack = (to) => jsonBot(to, "ada", bid, { game: "auction", token });
  return { server, finished, frames, id, comeBack };
}

test("each built-in game lists its versions in order, from 1", async () => {
  const { versions } = await Catalog.load();
  expect(versions.map(({ game }) => [game.name, game.version])).toEqual(
    Object.entries(games).flatMap(([name, loaders]) => loaders.map((_, at) => [name, at + 1])),
  );
});

test("two folders cannot both be one version of a game", async () => {
  const [one, other] = [auction(1, 1), auction(1, 2)];
  expect((await Catalog.load([one, one], "auction")).versions).toHaveLength(1);
  await expect(Catalog.load([one, other])).rejects.toThrow(/already a game named "auction" of version 1/);
});

test("a match waits for its rules, and with both versions loaded, each match has its own", async () => {
  const [old, changed] = [auction(1, 1), auction(2, 10)];
  const { server: first, finished, frames, id, comeBack } = await interrupted(old);

  const without = await first.restart(plugins(changed));
  await comeBack(without);
  const fresh = await without.finished(await without.order(ORDER));
  expect(fresh.result.players[0].score).toBe(10 * finished.result.players[0].score);
  const why = /needs version 1 of the rules of "auction", and this Ringside has version 2: .*--plugin/;
  expect(await without.get(`matches/${id}`, null)).toMatchObject({
    status: "running",
    round: 10,
    pause: expect.stringMatching(why),
  });
  expect((await without.request("GET", `matches/${finished.id}/frames`)).body.error).toMatch(why);
  expect((await without.get(`matches/${finished.id}`)).result).toEqual(finished.result);
  await without.kill();

  const server = await without.restart(plugins(changed, old));
  await comeBack(server);
  expect((await server.finished(id)).result).toEqual(finished.result);
  expect(await server.get(`matches/${finished.id}/frames`)).toEqual(frames);
  expect((await server.finished(await server.order(ORDER))).result).toEqual(fresh.result);
  expect((await server.get("games")).filter(({ name }) => name === "auction")).toMatchObject([{ version: 2 }]);
  const { replayedAs } = await server.post(`matches/${finished.id}/replay`, { reason: "A test." });
  expect((await server.get(`matches/${replayedAs}/header`)).header.rulesVersion).toBe(1);

  const cwd = scratch({ "resumed.ringside": await server.get(`matches/${id}/replay`) });
  const verify = (...folders) =>
    ringside(["replay", "verify", "resumed.ringside", ...plugins(...folders).args], { cwd });
  expect(await verify(changed, old)).toMatchObject({ code: 0 });
  expect(await verify(changed)).toMatchObject({ code: 2, stderr: expect.stringMatching(why) });
});

test("rules that were changed under the same version neither resume a match nor show other frames", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const old = auction(1, 1);
  const { server: first, finished, id, comeBack } = await interrupted(old);

  const server = await first.restart(plugins(auction(1, 10)));
  const ada = await comeBack(server);
  const why = /Round 0 now comes out differently: the rules of auction were changed without raising their version/;
  expect((await ada.next("end")).result.reason).toBe("void");
  expect(await server.get(`matches/${id}`, null)).toMatchObject({
    status: "running",
    round: 10,
    pause: expect.stringMatching(why),
  });
  expect((await server.request("GET", `matches/${finished.id}/frames`)).body.error).toMatch(why);
  await server.finished(await server.order(ORDER));
  await server.kill();

  const restored = await server.restart(plugins(old));
  await comeBack(restored);
  expect((await restored.finished(id)).result).toEqual(finished.result);
});

browserTest(
  "a tournament keeps its rules until the organiser changes them, and each match has its renderer",
  async () => {
    const [old, changed] = [auction(1, 1), auction(2, 10)];
    const first = await startServer(plugins(old));
    const entrants = ["thrifty", "random", "random"];
    const request = {
      game: "auction",
      format: "round-robin",
      entrants,
      seed: "1",
      bestOf: 1,
      tickMs: 0,
      waitForGo: true,
    };
    const { id } = await first.post("tournaments", request);
    await first.kill();

    const both = await first.restart(plugins(old, changed));
    await both.post(`tournaments/${id}/go`);
    await until(async () => (await both.get(`matches?status=finished`)).length === 1);
    await both.patch(`tournaments/${id}`, { tickMs: 3_600_000 });
    await both.post(`tournaments/${id}/go`);
    await both.kill();

    const newOnly = await both.restart(plugins(changed));
    const page = await openPage(`${newOnly.url}/#/console?token=${ORGANISER}`);
    await page.getByText(/Waiting for its rules.*needs version 1/).waitFor();
    await page.getByRole("button", { name: "Go on under version 2" }).click();
    await page.getByRole("dialog").getByRole("textbox").fill("The scoring was wrong.");
    await newOnly.patch(`tournaments/${id}`, { tickMs: 0, waitForGo: false });
    await page.getByRole("button", { name: "Change the rules" }).click();
    await newOnly.tournamentFinished(id);
    expect(await newOnly.get("rulings")).toMatchObject([
      { kind: "upgrade", subject: id, reason: "The scoring was wrong." },
    ]);
    await newOnly.kill();

    const server = await newOnly.restart(plugins(old, changed));
    const matches = await server.get(`matches?tournament=${id}`);
    const headers = await Promise.all(matches.map((match) => server.get(`matches/${match.id}/header`)));
    expect(headers.map(({ header, progress }) => `${header.rulesVersion} ${progress.status}`)).toEqual([
      "2 finished",
      "2 finished",
      "1 void",
      "1 finished",
    ]);
    const showsRenderer = (version) => page.getByText(`by renderer ${version}`).first().waitFor();
    await page.goto(`${server.url}/#/matches/${matches[3].id}?round=10`);
    await showsRenderer(1);
    await page.goto(`${server.url}/#/matches/${matches[0].id}?round=10`);
    await showsRenderer(2);
    const file = join(scratch(), "old.ringside");
    writeFileSync(file, await server.get(`matches/${matches[3].id}/replay`));
    await page.goto(`${server.url}/#/replay`);
    await page.locator("input[type=file]").setInputFiles(file);
    await showsRenderer(1);
  },
);

test("the event's options are left out if the game's new version refuses them", async () => {
  const warned = vi.spyOn(console, "error").mockImplementation(() => {});
  const first = await startServer(plugins(auction(1, 1)));
  await first.patch("event", { game: "auction", rounds: 900, tickMs: 0 });
  await first.kill();
  const shorter = AUCTION["auction/game.ts"].replace("version: 1", "version: 2").replace("max(1000)", "max(50)");
  const server = await first.restart(plugins(join(scratch({ ...AUCTION, "auction/game.ts": shorter }), "auction")));
  expect(warned.mock.calls).toEqual([[expect.stringMatching(/left out.*options\.rounds is 900/)]]);
  expect((await server.finished(await server.order({ game: "auction", players: ["random", "random"] }))).round).toBe(
    20,
  );
});

/** Version 2, in which the house bot `thrifty` has another name. */
function renamed() {
  const files = {
    "auction/game.ts": AUCTION["auction/game.ts"].replace("version: 1", "version: 2"),
    "auction/bots.ts": AUCTION["auction/bots.ts"].replace("thrifty:", "careful:"),
  };
  return join(scratch({ ...AUCTION, ...files }), "auction");
}

test("a waiting match is not given up for one that the new version has no house bot for", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { server: first, id } = await interrupted(auction(1, 1));
  const server = await first.restart(plugins(renamed()));
  await expect(server.post(`matches/${id}/replay`, { reason: "A test." })).rejects.toThrow(
    /Version 2 lacks the house bot thrifty/,
  );
  expect(await server.get(`matches/${id}`)).toMatchObject({ status: "running", round: 10 });
  expect(await server.get("rulings")).toEqual([]);
});

test("a house bot that stands in for an entrant is looked for in the match's own version", async () => {
  const catalog = await Catalog.load([auction(1, 1), renamed()], "auction");
  const { store } = startEvent();
  const [ada] = store.entrants.add(["ada"]);
  const players = new Players(store, catalog);
  players.host(ada, { kind: "house", name: "thrifty" });
  const seatUnder = (rulesVersion) =>
    players.seatSpec({ kind: "hosted", entrant: ada.id }, { game: "auction", rulesVersion });
  expect([1, 2].map(seatUnder)).toEqual([{ kind: "house", name: "thrifty" }, { kind: "empty" }]);
});
