import { expect, test } from "vitest";
import { hotspotsAt } from "../../../../client/web/player/board/action.ts";
import { AutoCamera, TIMES_MS } from "../../../../client/web/player/board/auto-camera.ts";
import { Playback } from "../../../../client/web/player/playback.ts";
import maze from "../../../../client/web/renderers/maze/index.ts";
import royale from "../../../../client/web/renderers/royale/index.ts";
import zombies from "../../../../client/web/renderers/zombies/index.ts";
import { bufferOf, scripted } from "../../../support/frames.ts";
import { recordMatch } from "../../../support/replays.ts";

const STEP_MS = 20;
const size = () => ({ width: 80, height: 80 });
const [LEFT, RIGHT] = [
  { x: 10, y: 10 },
  { x: 70, y: 70 },
];

function film(buffer, { window = { width: 1000, height: 950 }, resumes = false, still = false } = {}) {
  const playback = new Playback(buffer);
  const auto = new AutoCamera(playback, { resumes, smallestScale: 20 });
  const camera = Object.assign(auto.camera, { window, board: buffer.renderer.size(buffer.at(0).scene) });
  function pass(ms, each) {
    for (let at = 0; at < ms; at += STEP_MS) {
      playback.advance(STEP_MS);
      auto.advance(STEP_MS, null, still);
      each?.();
    }
  }
  function sees(spot) {
    const { x, y } = camera.toWindow(spot);
    return x >= 0 && y >= 0 && x <= window.width && y <= window.height;
  }
  return { playback, auto, camera, pass, sees };
}

/** An 80 x 80 board with a piece in two corners. `fightAt` gives where a round's fight is, if anywhere. */
function staged(fightAt, options) {
  const pieces = [LEFT, RIGHT].map((at) => ({ ...at, weight: 0 }));
  const hotspots = ({ next }) => [...pieces, ...(next.fight ? [{ weight: 3, ...next.fight }] : [])];
  const buffer = scripted({ hotspots, size }, 1000, (round) => ({ scene: { fight: fightAt(round) } }));
  return film(buffer, options);
}

test("it opens on the whole board, closes in on a fight, and widens when that is over", () => {
  const { camera, pass, sees } = staged((round) => round < 100 && RIGHT);
  pass(TIMES_MS.urgent - STEP_MS);
  expect(camera.zoom).toBe(1);
  pass(5000);
  expect([sees(RIGHT), Math.round(camera.scale)]).toEqual([true, 49]);
  pass(9000);
  expect(camera.scale).toBeCloseTo(20);
});

test("a match that is joined midway opens on its action", () => {
  const { playback, camera, pass, sees } = staged(() => RIGHT);
  playback.position = 400;
  pass(STEP_MS);
  expect([sees(RIGHT), Math.round(camera.scale)]).toEqual([true, 49]);
});

test("when all is calm, each side gets its turn", () => {
  const { pass, sees } = staged(() => undefined);
  pass(6000);
  const first = [sees(LEFT), sees(RIGHT)];
  pass(TIMES_MS.tour);
  expect([first, [sees(LEFT), sees(RIGHT)]].sort()).toEqual([
    [false, true],
    [true, false],
  ]);
});

test("two fights that flare in turn do not make it flit", () => {
  const { camera, pass } = staged((round) => (Math.floor(round / 7) % 2 ? LEFT : RIGHT), { still: true });
  const shots = [];
  pass(40_000, () => {
    const shot = JSON.stringify(camera.shot);
    if (shots.at(-1)?.shot !== shot) shots.push({ shot, ms: 0 });
    shots.at(-1).ms += STEP_MS;
  });
  expect(shots.length).toBeGreaterThan(1);
  expect(Math.min(...shots.slice(0, -1).map(({ ms }) => ms))).toBeGreaterThanOrEqual(TIMES_MS.hold - 2 * STEP_MS);
});

test("it follows a fight that moves, with no jolt", () => {
  const fightAt = (round) => ({ x: 5 + round / 4, y: 40 });
  const { playback, camera, pass, sees } = staged(fightAt);
  pass(6000);
  let last = camera.shot;
  pass(20_000, () => {
    expect(sees(fightAt(playback.round))).toBe(true);
    expect(Math.abs(camera.shot.x - last.x) * camera.scale).toBeLessThan(12);
    last = camera.shot;
  });
});

test("it stands still while play is paused, and cuts after a seek", () => {
  const { playback, camera, pass, sees } = staged((round) => (round < 500 ? LEFT : RIGHT));
  pass(8000);
  const { shot } = camera;
  playback.step(600);
  pass(5000);
  expect(camera.shot).toEqual(shot);
  playback.play();
  pass(STEP_MS);
  expect([sees(LEFT), sees(RIGHT)]).toEqual([false, true]);
});

test.each([false, true])("it yields to a touch, and takes over again only if unattended: %s", (resumes) => {
  const { auto, camera, pass } = staged(() => LEFT, { resumes });
  auto.switch(false);
  pass(TIMES_MS.resume - STEP_MS);
  expect(camera.zoom).toBe(1);
  pass(3000);
  expect([auto.on, camera.zoom > 1]).toEqual([resumes, resumes]);
});

test("a renderer that has no hotspots keeps its whole board", () => {
  const { auto, camera, pass } = film(scripted({ size }, 200));
  auto.switch(true);
  pass(10_000);
  expect([auto.isOffered, camera.zoom]).toEqual([false, 1]);
});

test.each([
  ["maze", maze, ["planner", "greedy"], {}, 0.9],
  ["royale", royale, Array(8).fill("hunter"), {}, 0.9],
  // It has several fights at once, far apart.
  ["zombies", zombies, ["warden", "direwolf"], { map: { name: "wasteland" }, options: { rounds: 900 } }, 0.6],
])("in a real match of %s, most of the action is in the picture", async (game, renderer, bots, terms, least) => {
  const { frames } = await recordMatch(game, bots, terms);
  const paceMs = game === "zombies" ? 33 : 150;
  const buffer = bufferOf({ paceMs }, renderer, frames);
  const { playback, pass, sees } = film(buffer);
  const weights = { seen: 0, all: 0 };
  pass(buffer.head * paceMs, () => {
    for (const spot of hotspotsAt(buffer, playback.round, null)) {
      weights.all += spot.weight;
      if (sees(spot)) weights.seen += spot.weight;
    }
  });
  expect(weights.seen / weights.all).toBeGreaterThan(least);
});
