import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import bots from "../../../../client/bots/royale/index.ts";
import { facingOf } from "../../../../client/web/renderers/royale/actors.ts";
import renderer from "../../../../client/web/renderers/royale/index.ts";
import { sightOf, witness } from "../../../../client/web/renderers/royale/sight.ts";
import { cellsOf } from "../../../../shared/games/royale/hex.ts";
import royale from "../../../../shared/games/royale/index.ts";
import { zonesAt } from "../../../../shared/games/royale/schedule.ts";
import { encodeReplay } from "../../../../shared/replay/file.ts";
import { match, start } from "../../../shared/games/royale/drawing.ts";
import { browserTest, openPage } from "../../../support/browser.ts";
import { ringside, scratch } from "../../../support/cli.ts";
import { play } from "../../../support/play.ts";
import { callsTo, changeAt, pictureAt, roundsFrom } from "./recording.ts";

const textOf = (words) => words.map((word) => (typeof word === "string" ? word : "ABC"[word.seat])).join("");

test.each([3, 15])("at radius %i, each cell lies on the board, and pointing at it names it", (radius) => {
  const scene = royale.scene(start(1, 2, { radius }));
  const { width, height } = renderer.size(scene);
  const strays = scene.zones
    .flatMap(({ id }) => cellsOf(scene.arena.zoneOf, id))
    .filter(({ x, y }) => {
      const at = renderer.centreOf(scene, [x, y]);
      const [line] = renderer.inspect(scene, { x: at.x + 0.3, y: at.y - 0.3 });
      return Math.min(at.x, at.y, width - at.x, height - at.y) < 0.6 || !line[0].startsWith(`x ${x}, y ${y}:`);
    });
  expect(strays).toEqual([]);
  expect(renderer.inspect(scene, { x: 0, y: 0 })).toEqual([]);
});

test("zones are numbered left to right and top to bottom", () => {
  const scene = royale.scene(start(1, 2));
  const centres = scene.arena.centres.map(({ x, y }, id) => ({ id, ...renderer.centreOf(scene, [x, y]) }));
  const inReadingOrder = centres.sort((a, b) => (Math.abs(a.y - b.y) > 2 ? a.y - b.y : a.x - b.x));
  expect(inReadingOrder.map(({ id }) => id)).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test("the fog drawn from a scene leaves just what the seat's view holds", async () => {
  const drawn = [];
  const viewed = [];
  const sorted = (items) => items.map(({ seat, x, y }) => `${seat} ${x} ${y}`).sort();
  const onRound = (simulation) => {
    const scene = simulation.scene();
    const alive = scene.fighters.filter(({ out }) => !out);
    for (const me of alive) {
      const sight = sightOf(scene, me.seat);
      const { others, medkits } = simulation.view(me.seat);
      drawn.push(sorted([...alive.filter(sight.seesBot), ...scene.medkits.filter(sight.seesCell)]).join());
      viewed.push(sorted([me, ...others, ...medkits]).join());
    }
  };
  await play(royale, [bots.hunter, bots.camper, bots.hunter, bots.camper], { onRound });
  expect(drawn).toEqual(viewed);
});

test.each([
  [{}, [{ shoot: 1 }, null, null], ["A knocks out B"]],
  [{}, [{ shoot: 1 }, null, { shoot: 1 }], ["A and C knock out B"]],
  [{ round: 100, order: [3, 0, 1, 2, 4, 5, 6] }, [], ["B falls to the zone"]],
  [{ round: 700 }, [], ["B falls in sudden death"]],
  [{ round: 89 }, [], ["Zone 0 is closing"]],
  [{ round: 689 }, [], ["Sudden death is coming"]],
])("with %j and the actions %j, the feed says %j", (when, actions, lines) => {
  const { events } = match("A B C", { ...when, bots: [{}, { health: 1 }] }).play(...actions);
  expect(events.flatMap((event) => renderer.describe(event) ?? []).map(({ words }) => textOf(words))).toEqual(lines);
});

test.each([
  [0, "2 of 2 left"],
  [95, "2 of 2 left · zone 0 closes in 5"],
  [695, "2 of 2 left · sudden death in 5"],
  [700, "2 of 2 left · sudden death"],
])("in round %i the status is: %s", (round, status) => {
  expect(renderer.status(royale.scene(match("A B", { round }).state))).toBe(status);
});

test("the terrain is drawn again when a zone changes, and not as it counts down", () => {
  const { schedule } = match("A B").state;
  const changes = (round) =>
    renderer.terrainChanged({ zones: zonesAt(schedule, round - 1) }, { zones: zonesAt(schedule, round) });
  expect([89, 90, 91, 100, 101].map(changes)).toEqual([false, true, false, true, false]);
});

const played = (drawing, settings, ...actions) => roundsFrom(royale, match(drawing, settings).state, actions);

test.each([
  ["its step", [["S"]], 90],
  ["the same way at rest", [["S"], [], []], 90],
  ["its target", [["S"], ["N"], [{ shoot: 1 }], []], 30],
])("a fighter faces %s", (_, actions, degrees) => {
  const rounds = played("A . . B\n+ + + +", {}, ...actions);
  const { arena, fighters } = rounds.at(-1).scene;
  const seen = actions.map((_, nth) => witness(changeAt(rounds, nth + 1), null)).reverse();
  expect((facingOf(arena, fighters[0], seen) * 180) / Math.PI).toBeCloseTo(degrees);
});

const duel = played("A . B . C + + + +", { bots: [{}, { health: 1 }] }, [{ shoot: 1 }], ...Array(4).fill([]));

test("a knockout has one ring of 400 ms, which reduced motion ends with its round", () => {
  const rings = (position, still) =>
    callsTo(pictureAt(renderer, duel, position, { still }), "arc").filter(([, , radius]) => radius > 1).length;
  // The shot lands at 0.7, and a round is 150 ms.
  expect([0.6, 0.8, 2, 3.3, 3.4].map((position) => rings(position, false))).toEqual([0, 1, 1, 1, 0]);
  expect([1, 2].map((position) => rings(position, true))).toEqual([1, 0]);
});

test("hotspots, charts and totals tell a knockout", () => {
  const spots = renderer.hotspots(changeAt(duel, 1), null).filter(({ sound }) => sound);
  const [a, b] = [0, 2].map((x) => renderer.centreOf(duel[1].scene, [x, 0]));
  expect(spots).toEqual([
    { ...a, weight: 1, sound: "shot" },
    { ...b, weight: 2, sound: "hit" },
    { ...b, weight: 50, sound: "knockout" },
    { ...a, weight: 1, sound: "gain" },
  ]);
  expect(renderer.charts.map(({ label, value }) => [label, value(duel[1].scene)])).toEqual([
    ["Health", [150, 0, 100]],
    ["Damage", [16, 0, 0]],
    ["Bots left", 2],
  ]);
  expect(renderer.totals(duel)).toEqual([
    { label: "Knockouts", bySeat: [1, 0, 0] },
    { label: "Damage", bySeat: [16, 0, 0] },
    { label: "Healed", bySeat: [50, 0, 0] },
  ]);
});

test("the camera is told of a warning, and of bots that a closed zone hurts", () => {
  const heavy = (round, order) =>
    renderer
      .hotspots(changeAt(played("A B + + + +", { round, order }, []), 1), null)
      .filter(({ weight }) => weight > 0);
  expect(heavy(89)).toMatchObject([{ sound: "alarm" }]);
  expect(heavy(100, [3, 0, 1, 2, 4, 5, 6])).toMatchObject([{ weight: 0.5 }, { weight: 0.5 }]);
});

browserTest("the page draws a closed zone hatched, and a seat's fog hides its rival", async () => {
  const round = 35;
  let scene;
  const onRound = (simulation) => {
    if (simulation.round === round) scene = simulation.scene();
  };
  const runner = { act: (view) => view.escape };
  const folder = scratch();
  writeFileSync(join(folder, "x.ringside"), encodeReplay(await play(royale, [runner, runner], { onRound })));
  expect(sightOf(scene, 0).seesBot(scene.fighters[1])).toBe(false);
  expect((await ringside(["replay", "export", "x.ringside"], { cwd: folder })).code).toBe(0);

  const page = await openPage(`${pathToFileURL(join(folder, "x.html"))}#/?round=${round}`);
  const pixelsOf = (layer, pattern) =>
    page
      .locator(".board canvas")
      .nth(layer)
      .evaluate((canvas, pattern) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const near = (at) => pattern.every((value, channel) => Math.abs(data[at + channel] - value) < 8);
        let count = 0;
        for (let at = 0; at < data.length; at += 4) count += near(at);
        return count;
      }, pattern);
  const [SKY, AMBER, STRIPE] = [
    [0x56, 0xb4, 0xe9],
    [0xe6, 0x9f, 0x00],
    [0x5a, 0x2a, 0x36],
  ];
  const eventually = (layer, pattern) => expect.poll(() => pixelsOf(layer, pattern), { timeout: 60_000 });
  await eventually(0, STRIPE).toBeGreaterThan(500);
  await eventually(1, AMBER).toBeGreaterThan(50);
  await page.getByLabel("Fog of war").selectOption("0");
  await eventually(1, AMBER).toBe(0);
  expect(await pixelsOf(1, SKY)).toBeGreaterThan(50);
});
