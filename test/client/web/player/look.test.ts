import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { FrameBuffer } from "../../../../client/web/player/frame-buffer.ts";
import { Faults } from "../../../../client/web/player/look/faults.ts";
import { pieceAt, piecesIn, whereaboutsOf } from "../../../../client/web/player/look/selection.ts";
import { Notes } from "../../../../client/web/player/notes.ts";
import maze from "../../../../client/web/renderers/maze/index.ts";
import royale from "../../../../client/web/renderers/royale/index.ts";
import zombies from "../../../../client/web/renderers/zombies/index.ts";
import zombiesGame from "../../../../shared/games/zombies/index.ts";
import { finishedWith } from "../../../../shared/protocol/frame.ts";
import { browserTest, openPage } from "../../../support/browser.ts";
import { ringside, scratch } from "../../../support/cli.ts";
import { AUCTION, samplesIn } from "../../../support/guide.ts";
import { play } from "../../../support/play.ts";
import { recordMatch } from "../../../support/replays.ts";
import { jsonBot, startServer, until } from "../../../support/server.ts";
import { colorsOnBoard, exported, HOSTILE, SMALL, showsRound } from "../../../support/viewer.ts";

function bufferOf(renderer, frames) {
  const header = { players: frames[0].standings.map(String), paceMs: 100 };
  const buffer = new FrameBuffer(header, renderer, finishedWith({ rounds: frames.length - 1 }));
  buffer.add(frames);
  return buffer;
}

/** A letter for each round of each seat: late, stopped, invalid, or with an order sKipped. */
function faultsOf(rows, notes) {
  const RECEIPTS = {
    ".": { status: "ok", faultKind: "" },
    l: { status: "late" },
    s: { status: "late", budget: {} },
    i: { status: "ok", faultKind: "invalid" },
    k: { status: "ok", faultKind: "skipped" },
  };
  const frames = Array.from({ length: rows[0].length + 1 }, (_, round) => ({
    round,
    events: [],
    standings: rows.map(() => ({ score: 0, out: null })),
    receipts: round === 0 ? [] : rows.map((row) => RECEIPTS[row[round - 1]]),
  }));
  const faults = new Faults(bufferOf(maze, frames), notes);
  faults.update();
  return faults;
}

test("faults are told apart, counted once, and visited by seat, by kind or by run", () => {
  const error = { message: "oops" };
  const notes = new Notes([1, 8].map((round) => ({ round, seat: 0, error })));
  const faults = faultsOf(["..kkkk..s.", "l...i....."], notes);
  notes.add([{ round: 9, seat: 0, failed: true }]);
  faults.update();
  expect(faults.tally().map(({ seat, kind, count }) => `${seat}: ${count} ${kind}`)).toEqual([
    "0: 2 thrown",
    "0: 1 stopped",
    "0: 4 skipped",
    "1: 1 late",
    "1: 1 invalid",
  ]);
  const jumps = [
    faults.next(2, 1, {}),
    faults.next(2, 1, { seat: 0 }, true),
    faults.next(1, 1, { kind: "thrown" }),
    faults.next(10, -1, { seat: 1 }),
    faults.next(0, -1, {}),
  ];
  expect(jumps).toEqual([3, 8, 9, 4, undefined]);
  expect([faults.seatAt(4, {}), faults.seatAt(4, { kind: "skipped" })]).toEqual([1, 0]);
});

test("thousands of faults make few marks, in which the gravest shows, and none past what may be seen", () => {
  const faults = faultsOf([`${"k".repeat(1500)}l${"k".repeat(1499)}`]);
  expect(faults.marks(2000, 8, {})).toEqual([
    { from: 0, to: 1495, kind: "skipped" },
    { from: 1496, to: 1503, kind: "late" },
    { from: 1504, to: 1999, kind: "skipped" },
  ]);
});

test("a selected piece is found, or is dead, or under fog only out of sight", async () => {
  const { frames } = await recordMatch("royale", ["hunter", "random", "camper"]);
  const buffer = bufferOf(royale, frames);
  const fallen = frames.find(({ standings }) => standings.some(({ out }) => out));
  const seat = fallen.standings.findIndex(({ out }) => out);
  const selection = { piece: piecesIn(royale, frames[0])[seat], round: 0 };
  const at = (round, fogSeat = null) => whereaboutsOf(buffer, selection, round, fogSeat);
  expect(at(fallen.round - 1).is).toBe("here");
  expect(at(frames.length - 1)).toEqual({ is: "dead", round: fallen.round - 1 });
  expect([at(0, (seat + 1) % 3).is, at(fallen.round, (seat + 1) % 3).is]).toEqual(["in fog", "in fog"]);
});

test("a press takes the nearest piece in reach, and pieces on one spot in turn", () => {
  const pieces = [0, 3, 3].map((x, id) => ({ id, at: { x, y: 0 }, size: 1 }));
  const taken = (x, reach, selected) => pieceAt(pieces, { x, y: 0 }, reach, selected)?.id;
  expect([taken(1, 0), taken(1, 5), taken(3, 0), taken(3, 0, 1), taken(3, 0, 2)]).toEqual([undefined, 0, 1, 2, 1]);
});

const panelOf = (page) => page.getByRole("region", { name: "Selected piece" });

/** Where a point of the board is on the page, while the whole board shows. */
async function placeOn(page, size, { x, y }) {
  const box = await page.locator(".board").boundingBox();
  const scale = Math.min(box.width / size.width, box.height / size.height);
  const along = (start, room, extent, at) => start + room / 2 + (at - extent / 2) * scale;
  return [along(box.x, box.width, size.width, x), along(box.y, box.height, size.height, y)];
}

browserTest("in an exported page, a robot is followed to its death, and a drag selects nothing", async () => {
  const terms = { map: { name: "skirmish" }, options: { rounds: 400 } };
  const { replay, frames } = await recordMatch("zombies", ["direwolf", "random"], terms);
  const death = frames.findIndex(({ events }) => events.some(({ type, by }) => type === "killed" && by === "A"));
  const [before, after] = [frames[death - 1], frames[death]].map((frame) => piecesIn(zombies, frame));
  const victim = before.find(({ id }) => !after.some((other) => other.id === id));
  const page = await openPage(`${await exported(replay)}#/?round=${death - 1}`, SMALL);
  await showsRound(page, death - 1);
  await page.keyboard.press("0");
  const [x, y] = await placeOn(page, zombies.size(frames[0].scene), victim.at);

  await page.mouse.move(x - 30, y);
  await page.mouse.down();
  await page.mouse.move(x, y);
  await page.mouse.up();
  await page.getByText("Click to follow it").waitFor();
  expect(await panelOf(page).count()).toBe(0);

  await page.mouse.click(x, y);
  await panelOf(page).getByRole("heading", { name: victim.name }).waitFor();
  await page.keyboard.press("End");
  await page.getByText(`It died in round ${death - 1}.`).waitFor();
  await page.getByRole("button", { name: "Go there" }).click();
  await panelOf(page).locator("[aria-current] li", { hasText: "hit by" }).last().getByRole("button").click();
  await panelOf(page).getByText(`${victim.name} for`).first().waitFor();
  expect(await panelOf(page).locator("[aria-current]").innerText()).toMatch(/attack .* done: hit .* and killed it/s);
  await page.keyboard.press("Escape");
  await panelOf(page).waitFor({ state: "detached" });
});

browserTest("a jump brings its fault into sight beside a selected piece, and leads to the piece at fault", async () => {
  let culprit;
  function act({ robots }, { round, setup }) {
    culprit = robots.findLast(({ team }) => team === setup.team).id;
    return round === 3 ? { [culprit]: [{ do: "pack" }] } : null;
  }
  const terms = { map: { name: "skirmish" }, options: { rounds: 6 } };
  const address = await exported(await play(zombiesGame, [{ act: () => null }, { act }], terms));
  const isInSight = (element) => {
    const { left, bottom } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 2, bottom - 4));
  };
  for (const viewport of [SMALL.viewport, { width: 390, height: 720 }]) {
    const page = await openPage(`${address}#/?round=0`, { viewport });
    await showsRound(page, 0);
    await page.keyboard.press(".");
    await page.getByRole("button", { name: "Next fault" }).click();
    const link = page.locator(".faulty-pieces").getByRole("button");
    await until(() => link.evaluate(isInSight));
    expect(await page.getByText(`${culprit} cannot pack`).evaluate(isInSight)).toBe(true);
    await link.click();
    await panelOf(page).getByText("pack skipped").waitFor();
  }
});

browserTest("on a phone, an author looks into a live match, and a stranger only once it is over", async () => {
  const server = await startServer();
  const bot = await jsonBot(server, "ada");
  const id = await server.order({ players: ["ada", "greedy"], seed: 1, rounds: 12, map: "small", deadlineMs: 600_000 });
  const views = [];
  async function playTo(rounds) {
    while (views.length < rounds) {
      const { id, round, view } = await bot.next("turn");
      views.push(view);
      const pieces = { 0: { text: `${HOSTILE} in ${round}`, dots: [{ at: [0, 0], color: "#ff00ff" }] } };
      const error = round === 5 ? { message: "oops" } : undefined;
      bot.send({ id, action: round === 2 ? "FLY" : error ? null : "SLEEP", error, debug: { pieces } });
    }
    await until(async () => (await server.get(`matches/${id}`)).round === rounds);
  }
  await playTo(9);
  const phone = { viewport: { width: 360, height: 720 }, hasTouch: true };
  const author = await openPage(`${server.url}/#/matches/${id}?round=0&token=${bot.token}`, phone);
  const stranger = await openPage(`${server.url}/#/matches/${id}?round=8`, phone);
  const tapMouse = async (page) => {
    await page.keyboard.press("0");
    await page.locator(".board").evaluate((board) => board.scrollIntoView());
    await page.touchscreen.tap(
      ...(await placeOn(page, { width: 15, height: 11 }, { x: views[0].x + 0.5, y: views[0].y + 0.5 })),
    );
  };
  const marksOf = (page) => page.locator(".fault-marks > *").evaluateAll((all) => all.map(({ title }) => title));

  await author.getByRole("button", { name: "1 thrown" }).waitFor();
  expect(await marksOf(author)).toEqual(["invalid: round 2", "thrown: round 5"]);
  for (const round of [2, 5]) {
    await author.getByRole("button", { name: "Next fault" }).tap();
    await showsRound(author, round);
  }
  await author.getByText("oops").waitFor();
  await author.keyboard.press("ArrowRight");
  await author.locator('.turn[aria-busy="false"]').getByText('action: "SLEEP"').waitFor();
  await tapMouse(author);
  await panelOf(author).getByText(`${HOSTILE} in 6`).waitFor();
  await panelOf(author).locator("[aria-current]").getByText("SLEEP done: stayed at").waitFor();
  const losses = panelOf(author).locator(".piece-story > li", { hasText: "lost this turn" });
  await losses.nth(1).waitFor();
  expect(await losses.allInnerTexts()).toEqual(
    [/^R5.*: thrown\./s, /^R2.*: invalid\./s].map((words) => expect.stringMatching(words)),
  );
  expect((await colorsOnBoard(author, ["#ff00ff"]))[0]).toBeGreaterThan(0);
  const rights = await author
    .locator(".controls > *, .piece *")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().right));
  expect(Math.max(...rights)).toBeLessThanOrEqual(360);

  // In play, the panel tells of the newest round that the server has answered for.
  await author.route(/\/turns/, () => {});
  await author.getByRole("button", { name: "Back to live" }).tap();
  await showsRound(author, 9);
  expect(await panelOf(author).locator("[aria-current]").innerText()).toMatch(/^R6\s+SLEEP done/);

  await showsRound(stranger, 8);
  await tapMouse(stranger);
  await stranger.getByText("What it does is secret").waitFor();
  expect(await marksOf(stranger)).toEqual(["invalid: round 2"]);
  await playTo(12);
  await panelOf(stranger).locator("[aria-current]").getByText("SLEEP done").waitFor();
  expect(await stranger.locator("body").innerText()).not.toContain(HOSTILE);

  // A replay that is public but of no use is not called a secret.
  await stranger.route(/\/replay$/, (route) => route.fulfill({ status: 409, json: { error: "It is too large." } }));
  await stranger.reload();
  await showsRound(stranger, 8);
  await tapMouse(stranger);
  await panelOf(stranger).getByText("It is too large.").waitFor();
});

browserTest("a plug-in's exported page shows views and actions, and the guide's pieces can be clicked", async () => {
  const member = samplesIn("renderers.md", "js").find((code) => code.includes("selectable"));
  const cwd = scratch({
    ...AUCTION,
    "auction/renderer.ts": AUCTION["auction/renderer.ts"].replace("  ending:", `${member}  ending:`),
  });
  for (const line of ["match auction --bot thrifty --bot random --replay a.ringside", "replay export a.ringside"]) {
    await ringside(`${line} --plugin auction`.split(" "), { cwd });
  }
  const page = await openPage(`${pathToFileURL(join(cwd, "a.html"))}#/?round=0`, SMALL);
  await showsRound(page, 0);
  await page.keyboard.press("d");
  const turn = page.locator(".turn").first();
  await turn.getByText('"roundsLeft":20').waitFor();
  const [, bid] = /action: (\d+)/.exec(await turn.innerText());
  await page.mouse.click(...(await placeOn(page, { width: 13, height: 6 }, { x: 1, y: 3 })));
  await panelOf(page).getByText("coins 100").waitFor();
  expect(await panelOf(page).locator("code").innerText()).toBe(bid);
});
