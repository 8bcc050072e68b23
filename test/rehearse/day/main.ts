// A whole event, from the packed package in an empty folder. It needs Python, Chromium, clang, a JDK and the jail.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { LAN_HOST, launch } from "../../support/chromium.ts";
import { verifiedReplay } from "../replays.ts";
import { serve } from "../server.ts";
import { folder, run, say, until } from "../venue.ts";
import { BROKEN, BROKEN_HAND_INS, enterField } from "./field.ts";
import { grade, playRobotPlayer } from "./hand-ins.ts";
import { INSTALLED, install } from "./install.ts";
import { overturnAndUndo, removeFrom } from "./rulings.ts";

say(`Installing the packed package in ${folder}`);
await install();
let server = await serve({ bin: INSTALLED, flags: ["--jail"] }).open;
const get = (path) => server.get(path);
const post = (path, body) => server.post(path, body);
await server.api("PATCH", "event", { title: "Rehearsal", rounds: 40, map: "small", tickMs: 50, noShowMs: 5000 });

const browser = await launch();
async function open(link, width, height) {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce" });
  page.on("pageerror", (error) => assert.fail(error.stack));
  await page.goto(link.replace("127.0.0.1", LAN_HOST));
  return page;
}
const [projector, desk, phone] = [
  await open(server.projectorLink, 1280, 720),
  await open(server.consoleLink, 1280, 720),
  await open(server.url, 360, 740),
];
async function photograph(moment) {
  for (const [name, page] of Object.entries({ projector, console: desk, phone })) {
    await page.screenshot({ path: join(folder, "screenshots", `${moment}-${name}.png`) });
  }
}

say("Forty entrants sign up");
const { programs, goHome } = await enterField(server);

say("The ladder plays until all are rated");
await until("the ladder", async () => (await get("ladder/maze")).length === 40);
await photograph("1-ladder");
goHome();
const isAsExpected = ({ name, state }) => state === (BROKEN[name] ?? "fine");
await until("the help board to show just the broken five", async () => (await get("help")).every(isAsExpected));

say("A ladder match is overturned, and that is undone");
await server.api("PATCH", "event", { ladder: false, practice: false });
await until("the ladder to rest", async () => (await get("matches?purpose=ladder&status=running")).length === 0);
const rated = (await get("matches?purpose=ladder&status=finished")).findLast(({ result }) => result.winner !== null);
await overturnAndUndo(server, rated, "ladder/maze");

say("The hand-ins are graded");
await grade(server, Object.keys(BROKEN_HAND_INS));

say("A Swiss stage, seeded from the ladder, from which one entrant is removed");
const swiss = await post("tournaments", {
  game: "maze",
  name: "Swiss stage",
  format: "swiss",
  seeding: "ladder",
  bestOf: 1,
});
await phone.goto(phone.url().replace(/#.*|$/, `#/tournaments/${swiss.id}`));
await removeFrom(server, swiss.id, "Python 1", programs["Python 1"]);
const qualified = (await get(`tournaments/${swiss.id}`)).standings.slice(0, 8).map(({ name }) => name);
assert.deepEqual(
  qualified.filter((name) => name in BROKEN),
  [],
);
await photograph("2-swiss");

say("The top eight play a double elimination on the projector");
const request = { game: "maze", name: "Finals", format: "double-elimination", seeding: swiss.id, top: 8, bestOf: 1 };
const { id } = await post("tournaments", { ...request, waitForGo: true, tickMs: 150 });
await phone.goto(phone.url().replace(/#.*|$/, `#/tournaments/${id}`));
const finals = () => get(`tournaments/${id}`);

/** Gives each stage its go in turn, until the one with this title is waiting, or the tournament is over. */
function playUntil(title) {
  return until(title ?? "the champion", async () => {
    if ((await get(`matches?tournament=${id}`)).some(({ result }) => !result)) return;
    const view = await finals();
    if (view.status === "finished" || (title && view.stages[view.heldStage]?.title === title)) return view;
    if (view.heldStage !== null) await post(`tournaments/${id}/go`);
  });
}

say("Two first-round matches are overturned, and one of the rulings is undone");
const [contest, other] = (await playUntil("Losers' round 1")).stages[0].contests;
const mistaken = await get(`matches/${other.fixtures.at(-1).match}`);
await overturnAndUndo(server, mistaken, `tournaments/${id}`, ({ stages }) => stages);
const { match, players } = contest.fixtures.at(-1);
const wronged = players.find((name) => name !== contest.winner);
await post(`matches/${match}/overturn`, { winner: wronged, reason: "A rehearsed ruling." });
assert.equal((await finals()).stages[0].contests[0].winner, wronged);
const { heldStage } = await playUntil("Winners' final");
await photograph("3-bracket");

say("The server is killed in the semi-final");
await server.api("PATCH", `tournaments/${id}`, { oneByOne: true });
await post(`tournaments/${id}/go`);
const semi = await until("the semi-final", async () =>
  (await get(`matches?tournament=${id}&status=running`)).find(({ round }) => round >= 10),
);
assert.equal((await finals()).stages[heldStage].contests[0].fixtures[0].match, semi.id);
server = await server.restart();
const { result } = await server.finished(`matches/${semi.id}`);
assert.deepEqual(
  result.players.map(({ faults }) => faults.late),
  [0, 0],
);
const needHelp = async () => (await get("help")).filter(({ name, state }) => state !== "fine" && !(name in BROKEN));
await until("all to be back, and off the help board", async () => (await needHelp()).length === 0);
await photograph("4-semi-final");

const { standings } = await playUntil();
say(`${standings[0].name} is the champion`);
await projector.locator('.podium [data-rank="1"]').getByText(standings[0].name).waitFor({ timeout: 120_000 });
await photograph("5-podium");

say("The standings and the semi-final's replay are exported");
async function save(path, file) {
  const bytes = await server.get(path, null);
  writeFileSync(join(folder, file), bytes);
  return bytes;
}
const rowsOf = async (tournament, file) =>
  Papa.parse(`${await save(`tournaments/${tournament}/standings.csv`, file)}`.trim()).data;
assert.equal((await rowsOf(swiss.id, "swiss.csv")).length, 41);
assert.deepEqual(
  (await rowsOf(id, "finals.csv")).slice(1).map(([, name]) => name),
  standings.map(({ name }) => name),
);
await verifiedReplay(server, semi.id);
await run([INSTALLED, "replay", "export", `replays/${semi.id}.ringside`]);

say("A RobotPlayer is handed in, and plays zombies in the jail");
await playRobotPlayer(server);

server.checkOutput();
await browser.close();
say(`All went well. The screenshots and exports are in ${folder}`);
