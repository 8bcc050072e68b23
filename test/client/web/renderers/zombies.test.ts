import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import renderer from "../../../../client/web/renderers/zombies/index.ts";
import game from "../../../../shared/games/zombies/index.ts";
import { emptyWave } from "../../../../shared/games/zombies/maps/map.ts";
import { encodeReplay } from "../../../../shared/replay/file.ts";
import { attack, drawnMap, drawnMatch, move } from "../../../shared/games/zombies/drawing.ts";
import { xmlOf } from "../../../shared/games/zombies/xml.ts";
import { browserTest, openPage } from "../../../support/browser.ts";
import { ringside, scratch } from "../../../support/cli.ts";
import { play } from "../../../support/play.ts";
import { callsTo, changeAt, pictureAt, roundsFrom } from "./recording.ts";

const textOf = (words) => words.map((word) => (typeof word === "string" ? word : "AB"[word.seat])).join("");
const schedule = [{ ...emptyWave(1), standardzombie: 2, bigzombie: 1 }];

test.each([3, 9, 30])("at %i pixels a square, the four teams differ by shape and not only by colour", (pixels) => {
  const shapes = ["S", "s", "n", "z"].map((letter) => {
    const scene = game.scene(drawnMatch(`${letter} A a`).state);
    const picture = pictureAt(renderer, [{ scene, events: [] }], 0, { pixels });
    return callsTo(picture, "drawImage")[0][0].drawing.replace(/#\w+/g, "");
  });
  expect(new Set(shapes).size).toBe(4);
});

test.each([
  ["S", ({ robot }) => [attack(robot("a"))], ["A destroys an archon of B"]],
  ["V", ({ robot }) => [attack(robot("a"))], ["A destroys an archon of B", "B's archon rises as a big zombie"]],
  ["S", ({ robot }) => [attack(robot("D"))], ["A destroys a den"]],
  ["S", () => [move("S"), move("S")], ["A loses a soldier that acted unready"]],
  ["S", () => [{ do: "disintegrate" }], []],
  ["S", () => [{ do: "resign" }], ["A resigns", "A loses an archon"]],
  ["A", () => [{ do: "activate", at: [0, 1] }], ["A activates a soldier"]],
])("the feed tells what matters (%#)", (letter, ordersIn, lines) => {
  const match = drawnMatch("A S V a\nn . . D");
  match.robot("a").health = match.robot("D").health = 1;
  const { events } = match.step({ [match.robot(letter).id]: ordersIn(match) });
  expect(events.flatMap((event) => renderer.describe(event) ?? []).map(({ words }) => textOf(words))).toEqual(lines);
});

test("beside the board stand each team's archons, army and parts, and the next wave", () => {
  const { state, step } = drawnMatch("A S G . . D . . a a", { schedule });
  const scene = game.scene(state);
  const cards = [0, 1].map((seat) => renderer.figures(scene, seat).map(({ value, label }) => `${value} ${label}`));
  expect(cards).toEqual([
    ["1 archon", "2 army", "300 parts"],
    ["2 archons", "0 army", "300 parts"],
  ]);
  expect(renderer.status(scene)).toBe("Wave of 3 in 1 round · 1 den");
  step();
  expect(step().events.map(renderer.describe)).toEqual([{ words: ["The dens release 3 zombies"] }]);
  expect(renderer.status(game.scene(state))).toBe("No more waves · 1 den");
});

test("the next wave is told without the share of a destroyed den", () => {
  const { state, step, robot } = drawnMatch("A S D . . . . D a", { schedule: [{ ...emptyWave(9), fastzombie: 8 }] });
  robot("D").health = 1;
  step({ [robot("S").id]: [attack(robot("D"))] });
  expect(renderer.status(game.scene(state))).toBe("Wave of 4 in 8 rounds · 1 den");
});

test("nightfall is told, counted down to, and redraws the terrain", () => {
  const { state, step } = drawnMatch("A . D", { armageddon: true, rounds: 400 });
  for (let round = 0; round < 298; round++) step();
  const scenes = [game.scene(state), step() && game.scene(state), step() && game.scene(state)];
  expect(scenes.map((scene) => renderer.status(scene).split(" · ")[0])).toEqual([
    "Night in 2",
    "Night in 1",
    "Dawn in 900",
  ]);
  expect([1, 2].map((next) => renderer.terrainChanged(scenes[next - 1], scenes[next]))).toEqual([false, true]);
  expect(step().events.map(renderer.describe)).toEqual([{ words: ["Night falls"], key: true }]);
});

test("pointing at a square tells its ground and its robot", () => {
  const { state, step, robot } = drawnMatch("A V % $ s a");
  step({ [robot("V").id]: [attack(robot("s"))] });
  const scene = game.scene(state);
  const linesAt = (x) => renderer.inspect(scene, renderer.centreOf(scene, [x, 0])).map(textOf);
  expect([2, 3, 4, 6].map(linesAt)).toEqual([
    ["x 2, y 0: 150 rubble (blocks)"],
    ["x 3, y 0: 50 parts"],
    ["x 4, y 0: bare ground", `B soldier ${robot("s").id}`, "health 56 of 60, infected by a viper"],
    [],
  ]);
});

test("digging redraws the terrain only when a square comes to look different", () => {
  const { state, robot } = drawnMatch("A S % a");
  const dig = [{ [robot("S").id]: [{ do: "clear", dir: "E" }] }, {}];
  const rounds = roundsFrom(
    game,
    state,
    Array(4)
      .fill([dig, [{}, {}]])
      .flat(),
  );
  const redrawn = [1, 3, 5, 7].map((round) => [
    rounds[round].scene.rubble[0][2],
    renderer.terrainChanged(rounds[round - 1].scene, rounds[round].scene),
  ]);
  expect(redrawn).toEqual([
    [132, false],
    [115, false],
    [100, false],
    [85, true],
  ]);
});

/** In its first round, A razes a den and slays a zombie, and its viper turns one of B's archons. */
function battle() {
  const { state, robot } = drawnMatch("A S S V . a . . . . . . a\nD . . . z . . . . . . . .");
  robot("a").health = robot("D").health = robot("z").health = 1;
  const orders = {
    [robot("S").id]: [attack(robot("D"))],
    [robot("S", 1).id]: [attack(robot("z"))],
    [robot("V").id]: [attack(robot("a"))],
  };
  return roundsFrom(game, state, [[orders, {}], ...Array(25).fill([{}, {}])]);
}

test("hotspots, charts and totals tell a battle", () => {
  const rounds = battle();
  const spots = renderer.hotspots(changeAt(rounds, 1), null).filter(({ sound }) => sound);
  expect(spots.map(({ x, y, weight, sound }) => `${sound} ${weight} at ${x} ${y}`)).toEqual([
    "shot 1 at 0.5 1.5",
    "shot 1 at 4.5 1.5",
    "shot 1 at 5.5 0.5",
    "knockout 50 at 0.5 1.5",
    "fall 3 at 4.5 1.5",
    "knockout 100 at 5.5 0.5",
    "rise 30 at 5.5 0.5",
  ]);
  expect(renderer.charts.map(({ label, value }) => [label, value(rounds[1].scene)])).toEqual([
    ["Army", [3, 0]],
    ["Parts", [501, 301]],
    ["Zombies", 1],
  ]);
  expect(renderer.totals(rounds.slice(0, 2))).toEqual([
    { label: "Largest army", bySeat: [3, 0] },
    { label: "Robots lost", bySeat: [0, 1] },
    { label: "Zombies slain", bySeat: [1, 0] },
    { label: "Dens razed", bySeat: [1, 0] },
  ]);
});

test("a den's fall outlasts its round, except under reduced motion", () => {
  const rounds = battle();
  const isRinged = (round, still) =>
    callsTo(pictureAt(renderer, rounds, round, { paceMs: 33, still }), "arc").some(([x, y]) => x === 0.5 && y === 1.5);
  expect([1, 20, 23].map((round) => isRinged(round, false))).toEqual([true, true, false]);
  expect([1, 2].map((round) => isRinged(round, true))).toEqual([true, false]);
});

test("in Armageddon, the charts and totals have one seat", () => {
  const scene = game.scene(drawnMatch("A S . D", { armageddon: true }).state);
  expect(renderer.charts.map(({ value }) => value(scene))).toEqual([[1], [300], 0]);
  expect(renderer.totals([{ scene, events: [] }]).map(({ bySeat }) => bySeat)).toEqual([[1], [0], [0], [0]]);
});

browserTest("the page draws both teams and the dens, and a seat's fog hides what it cannot see", async () => {
  const map = { name: "two.xml", text: xmlOf(drawnMap("A S . . . . . . . . D . s a\n. . % . . . . . . . . . . .")) };
  const idle = { act: () => null };
  const cwd = scratch();
  writeFileSync(join(cwd, "x.ringside"), encodeReplay(await play(game, [idle, idle], { map })));
  expect((await ringside(["replay", "export", "x.ringside"], { cwd })).code).toBe(0);

  const page = await openPage(`${pathToFileURL(join(cwd, "x.html"))}#/?round=5`);
  const colorsShown = () =>
    page
      .locator(".board canvas")
      .nth(1)
      .evaluate((canvas) => {
        const pixels = new Uint32Array(
          canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
        );
        const colors = { sky: 0xffe9b456, amber: 0xff009fe6, green: 0xff57d97e };
        return Object.keys(colors).filter((name) => pixels.includes(colors[name]));
      });
  await expect.poll(colorsShown, { timeout: 60_000 }).toEqual(["sky", "amber", "green"]);
  await page.getByLabel("Fog of war").selectOption("0");
  await expect.poll(colorsShown, { timeout: 60_000 }).toEqual(["sky"]);
  await page.getByLabel("Fog of war").selectOption("1");
  await expect.poll(colorsShown, { timeout: 60_000 }).toEqual(["amber", "green"]);
});
