import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import game from "../../../../shared/games/zombies/index.ts";
import { ringside, scratch } from "../../../support/cli.ts";
import { readRecording, SAMPLES, startRecording } from "../../../support/zombies-recordings.ts";
import { drawnMap, drawnMatch, move, signal } from "./drawing.ts";
import { xmlOf } from "./xml.ts";

const SIGHT = { archon: 35, scout: 53, soldier: 24, guard: 24, viper: 24, turret: 24, ttm: 24 };
const idsOf = (robots) => robots.map(({ id }) => id).sort((a, b) => a - b);

describe("sight", () => {
  test.each([
    ["A", 35],
    ["C", 53],
    ["S", 24],
    ["T", 24],
  ])("of %s reaches %i, through walls", (letter, sight) => {
    const rows = Array.from({ length: 17 }, (_, y) => (y === 8 ? `########${letter}########` : "#".repeat(17)));
    const { terrain } = drawnMatch([...rows, "a".padEnd(17, ".")].join("\n")).view();
    const squares = rows.flatMap((_, y) => rows.map((_, x) => ({ x, y, away: (x - 8) ** 2 + (y - 8) ** 2 })));
    const inSight = squares.filter(({ away }) => away > 0 && away <= sight);
    expect(terrain).toEqual(inSight.map(({ x, y }) => ({ index: 17 * y + x, x, y, rubble: 1_000_000, parts: 0 })));
  });

  test("gives, all through a recorded match, just what some robot of the team sees", () => {
    const recording = readRecording(join(SAMPLES, "recordings/brawl.jsonl.gz"));
    const state = startRecording(recording);
    const { world } = state;
    for (const { round, actions } of recording.rounds) {
      for (const [seat, side] of round % 10 === 0 ? recording.sides.entries() : []) {
        const own = world.robots.filter(({ team }) => team === side);
        const sees = ({ x, y }) => own.some((robot) => (robot.x - x) ** 2 + (robot.y - y) ** 2 <= SIGHT[robot.type]);
        const tiles = [...world.board.rubble.amounts].map((rubble, index) => {
          return { index, x: index % 30, y: Math.floor(index / 30), rubble, parts: world.board.parts.amounts[index] };
        });
        const view = game.viewSchema.parse(game.view(state, seat));
        expect(idsOf(view.robots)).toEqual(idsOf(world.robots.filter(sees)));
        expect(view.terrain).toEqual(tiles.filter((tile) => tile.rubble + tile.parts > 0 && sees(tile)));
      }
      game.step(state, actions);
    }
  });
});

test("own delays are shown as they will stand at the robot's turn, and others' as they are", () => {
  const { robot, step, view } = drawnMatch("A S . . a");
  step({ [robot("S").id]: [move("E")] });
  const soldierTo = (seat) => view(seat).robots.find(({ type }) => type === "soldier");
  expect(soldierTo(0)).toMatchObject({ coreDelay: 1, weaponDelay: 0, coreReady: false, weaponReady: true });
  expect(soldierTo(1)).toMatchObject({ coreDelay: 2, weaponDelay: 1, coreReady: null, buildTurnsLeft: null });
  step();
  expect(soldierTo(0)).toMatchObject({ coreDelay: 0, coreReady: true });
});

describe("signals", () => {
  const heard = ({ signals, listeners }) =>
    signals.map((signal) => ({ ...signal, heardBy: listeners[signal.heardBy] }));

  test("are listed once, in order, for one round, with the square they were sent from and who heard them", () => {
    const { robot, step, view } = drawnMatch("S G . A . . . . . . s a");
    const [archon, soldier, guard] = [robot("A").id, robot("S").id, robot("G").id];
    const message = [-(2 ** 31), 2 ** 31 - 1];
    step({ [archon]: [signal(4), move("E"), signal(36, message), signal(8)] });
    const loud = { id: archon, team: "A", x: 4, y: 0, message };
    expect(heard(view(0))).toEqual([
      { id: archon, team: "A", x: 3, y: 0, message: null, heardBy: [guard] },
      { ...loud, heardBy: [soldier, guard] },
    ]);
    expect(heard(view(1))).toEqual([{ ...loud, heardBy: [robot("s").id] }]);
    step();
    expect(view(0)).toMatchObject({ signals: [], listeners: [] });
  });

  test("in a flood leave each robot its newest 1,000, and the view small", () => {
    const rows = (letter) => Array(10).fill(letter.repeat(20));
    const { state, step, view } = drawnMatch([...rows("S"), ...rows("c"), "Aa".padEnd(20, ".")].join("\n"));
    const scouts = state.world.robots.filter(({ type }) => type === "scout");
    const chatter = (nth) => Array.from({ length: 20 }, (_, i) => signal(9999, [20 * nth + i, 0]));
    step({}, Object.fromEntries(scouts.map(({ id }, nth) => [id, chatter(nth)])));
    const flooded = view();
    expect(flooded.signals.map(({ message }) => message[0])).toEqual(Array.from({ length: 1000 }, (_, i) => 3000 + i));
    expect(flooded.listeners.map((ids) => ids.length)).toEqual([201]);
    expect(JSON.stringify(flooded).length).toBeLessThan(200_000);
  });
});

const WIRETAP = `
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
for await (const line of createInterface({ input: process.stdin })) {
  const { type, id, view } = JSON.parse(line);
  if (type !== "end") appendFileSync(process.argv[2], line + "\\n");
  if (type !== "turn") continue;
  // Faults must not tell which ids exist either.
  const probes = Array.from({ length: 4096 }, (_, i) => ({ do: "attack", target: i + 1 })).slice(200 * id, 200 * id + 200);
  console.log(JSON.stringify({ id, action: { [view.robots[1].id]: probes.filter((p) => view.robots.every((r) => r.id !== p.target)) } }));
}`;

test("a bot receives the same bytes in two worlds that differ only where it cannot see", async () => {
  const near = "A S . % $ . . . . . . . . . . . . . . .";
  const worlds = { plain: ". . . . . . . . . . . . . . . . . . . a", busy: ". . . . . . . . . . . # $ % D n v t . a" };
  const cwd = scratch({
    "wiretap.mjs": WIRETAP,
    ...Object.fromEntries(
      Object.entries(worlds).map(([name, far]) => [`${name}.xml`, xmlOf(drawnMap(`${near}\n${far}`))]),
    ),
  });
  const bytesIn = async (name, rival) => {
    const bots = ["--bot", `node wiretap.mjs ${name}.log`, "--bot", rival];
    const clock = ["--rounds", "8", "--deadline", "60000", "--bank", "0"];
    await ringside(["match", "zombies", "--map", `${name}.xml`, "--seed", "a-sealed-seed", ...bots, ...clock], { cwd });
    return readFileSync(join(cwd, `${name}.log`), "utf8").replace(/"players":\[.*?\]/, "");
  };
  const [plain, busy] = await Promise.all([bytesIn("plain", "random"), bytesIn("busy", "direwolf")]);
  expect(plain.match(/"type":"(turn|fault)"/g)).toHaveLength(16);
  expect(plain).toContain('"rubble":150');
  expect(plain).not.toContain("a-sealed-seed");
  expect(busy).toBe(plain);
});
