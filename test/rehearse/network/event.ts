// An event over a bad network. This process and the server share one namespace, and each room has its own.
import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { verifiedReplay } from "../replays.ts";
import { serve } from "../server.ts";
import { folder, run, say, until } from "../venue.ts";
import { checkLag } from "./lag.ts";
import { EVERY_KIND, startBot, startSpectator } from "./people.ts";
import { openRoom } from "./room.ts";

const LOSS_PERCENT = 2;
/** Longer than a bot or the server waits on a silent socket, and much longer than the wait for a no-show. */
const OUTAGE_MS = 35_000;
/** Long enough for a bot to give up its socket. */
const NAP_MS = 8000;

assert.deepEqual(networkInterfaces(), {}, "Start this with `npm run rehearse -- network`, which gives it a namespace.");
await run(["ip", "link", "set", "lo", "up"]);
say(`The server, two rooms of bots and a spectator, in ${folder}`);
let server = await serve().open;
const settings = { ladder: false, practice: false, exhibition: false, map: "small", noShowMs: 15_000 };
await server.api("PATCH", "event", settings);
const [hall, annex, lounge] = [
  await openRoom("hall", server, 80),
  await openRoom("annex", server, 20),
  await openRoom("lounge", server, 150),
];
const rooms = [hall, annex, lounge];
const bots = [];
for (const kind of EVERY_KIND) bots.push(await startBot(server, hall, kind));
for (const kind of ["TypeScript", "Python", "Java"]) bots.push(await startBot(server, annex, kind));
const botsIn = (room) => bots.filter((bot) => bot.room === room);
const connected = async () => (await server.get("entrants")).filter((entrant) => entrant.connected).length;
await until("all to connect", async () => (await connected()) === bots.length);
const browse = await startSpectator(lounge);

say("The hall is far away");
await checkLag(server, hall, botsIn(hall));

const request = { game: "maze", format: "round-robin", bestOf: 1, seed: "1", rounds: 60, waitForGo: true };
const { id } = await server.post("tournaments", request);
const standingsPage = await browse(`${server.url}/#/tournaments/${id}`);
const matches = (status) => server.get(`matches?tournament=${id}&status=${status}`);
const roundsOf = (found) => found.map(({ round }) => round);

/**
 * Plays the next stage, in which every bot has a match, with a mishap in its midst. Each bot must play its last turn,
 * and only the `victims` may miss any. The spectator watches a match that is hit, and must see its end.
 */
async function playStage(title, victims, mishap) {
  say(title);
  const names = victims.map(({ name }) => name);
  await until("a stage", async () => (await server.get(`tournaments/${id}`)).heldStage !== null);
  await server.post(`tournaments/${id}/go`);
  const stage = await until("its matches", () =>
    matches("running").then((found) => found.length === bots.length / 2 && found),
  );
  await server.api("PATCH", "event", { paused: true });
  const watched = stage.find(({ players }) => players.some((name) => names.includes(name))) ?? stage[0];
  const page = await browse(`${server.url}/#/matches/${watched.id}`);
  await page.locator(".arena .card").first().waitFor();
  await server.api("PATCH", "event", { paused: false });
  await until("round 10", async () => Math.min(...roundsOf(await matches("running"))) >= 10);
  await mishap();

  const missed = {};
  for (const match of stage) {
    const { players, result } = await server.finished(`matches/${match.id}`);
    const { journal } = await verifiedReplay(server, match.id);
    for (const [seat, name] of players.entries()) {
      const { forfeited, faults } = result.players[seat];
      assert(!forfeited, `${name} forfeited.`);
      assert.equal(journal.at(-1).receipts[seat].status, "ok", `${name} did not come back.`);
      assert(faults.late === 0 || names.includes(name), `${name} missed ${faults.late} turns in match ${match.id}.`);
      if (faults.late > 0) missed[name] = faults.late;
    }
    if (match === watched) await page.locator(`.arena [aria-valuenow="${result.rounds}"]`).waitFor();
  }
  await page.close();
  say(`  Turns missed: ${JSON.stringify(missed)}`);
  return Object.values(missed);
}

async function cutOff(cut, meanwhile) {
  for (const room of cut) await room.lose(100);
  await meanwhile();
  for (const room of cut) await room.heal();
}

await playStage("Delay alone", [], () => {});

await playStage(`${LOSS_PERCENT}% of all packets are lost`, [], async () => {
  for (const room of rooms) await room.lose(LOSS_PERCENT);
  await until("the stage's end", async () => (await matches("running")).length === 0);
  for (const room of rooms) {
    await room.heal();
    const lost = await room.lostPackets();
    say(`  The ${room.name} lost ${lost} packets`);
    assert(lost > 0 || room === lounge); // One browser gets so few packets that it may lose none.
  }
});

await playStage("The annex is cut off, and the rest play on", botsIn(annex), () =>
  cutOff([annex], async () => {
    await sleep(NAP_MS);
    assert.equal((await server.get("event")).pause, null);
  }),
);

const missedInOutage = await playStage("Every room is cut off, and play pauses", bots, () =>
  cutOff(rooms, async () => {
    assert.match(await until("the pause", async () => (await server.get("event")).pause), /Most bots dropped/);
    await sleep(2000); // The round that was open may still close.
    const before = roundsOf(await matches("running"));
    await sleep(OUTAGE_MS);
    assert.equal(before.length, bots.length / 2);
    assert.deepEqual(roundsOf(await matches("running")), before);
  }),
);

// The server takes up to three seconds to call a bot silent, and a turn has one second.
assert(Math.max(...missedInOutage) <= 3);

await playStage("The server is killed, and started again", [], async () => {
  server = await server.restart();
});

const sleepers = botsIn(annex);
await playStage("The annex's laptops sleep", sleepers, async () => {
  for (const { child } of sleepers) child.kill("SIGSTOP");
  await sleep(NAP_MS);
  for (const { child } of sleepers) child.kill("SIGCONT");
});

await playStage("All is calm again", [], () => {});

const { champion } = await server.finished(`tournaments/${id}`);
await standingsPage.locator('.podium [data-rank="1"]').getByText(champion).waitFor();
await standingsPage.screenshot({ path: join(folder, "podium.png") });
assert.equal((await matches("finished")).length, (bots.length * (bots.length - 1)) / 2);
assert.deepEqual(await matches("void"), []);
server.checkOutput();
say(`All went well. ${champion} is the champion, as the spectator's page shows with no reload.`);
process.exit();
