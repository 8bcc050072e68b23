// Each real match is told twice under a seat's fog: as it was, and with all that the seat's views lack changed or gone.
// Any difference would be something given away.
import { expect, test } from "vitest";
import royaleBots from "../../../../client/bots/royale/index.ts";
import zombiesBots from "../../../../client/bots/zombies/index.ts";
import royaleRenderer from "../../../../client/web/renderers/royale/index.ts";
import zombiesRenderer from "../../../../client/web/renderers/zombies/index.ts";
import { distance as cellsApart, isSameCell } from "../../../../shared/games/royale/hex.ts";
import royale from "../../../../shared/games/royale/index.ts";
import { distance } from "../../../../shared/games/zombies/geometry.ts";
import zombies from "../../../../shared/games/zombies/index.ts";
import { changeAt, pictureAt, roundsOf } from "./recording.ts";

/** The rounds in which the hotspots, the picture or the tooltip of any of `cellsIn` a scene differ. */
function differences(renderer, real, known, { cellsIn, every = 1, ...view }) {
  const told = (rounds, round) => {
    const { scene } = rounds[round];
    const points = cellsIn(real[round].scene).map(({ x, y }) => renderer.centreOf(scene, [x, y]));
    return JSON.stringify([
      renderer.hotspots(changeAt(rounds, round), view.fogSeat),
      points.map((point) => renderer.inspect(scene, point, view.fogSeat)),
      round % every === 0 && pictureAt(renderer, rounds, round - 0.2, { ...view, pixels: 15 }),
    ]);
  };
  return [...real.keys()].slice(1).filter((round) => told(real, round) !== told(known, round));
}

test.each([0, 1])("royale: the fog of seat %i gives away nothing that its views do not hold", async (me) => {
  const { hunter, camper } = royaleBots;
  const all = await roundsOf(royale, [hunter, camper, hunter, camper, hunter, hunter], { viewer: me });
  const real = all.filter(({ scene }) => !scene.fighters[me].out);
  const known = real.map(({ scene, events, view }, round) => {
    const isInView = ({ others }, seat) => seat === me || others.some((other) => other.seat === seat);
    const fell = (seat) => events.some((event) => event.type === "out" && event.seat === seat);
    const sees = (seat) => isInView(view, seat) || (fell(seat) && isInView(real[round - 1].view, seat));
    const hears = (seat) => view.shots.some((shot) => isSameCell(shot, scene.fighters[seat]));
    const farthest = scene.arena.centres.toSorted((a, b) => cellsApart(b, view) - cellsApart(a, view))[0];
    const blurred = (one) => (hears(one.seat) ? { ...one, health: 1 } : { ...one, ...farthest, health: 1 });
    return {
      scene: {
        ...scene,
        medkits: scene.medkits.filter((medkit) => view.medkits.includes(medkit)),
        fighters: scene.fighters.map((one) => (sees(one.seat) ? one : blurred(one))),
      },
      events: events.filter(
        ({ type, seat, by }) =>
          seat === null || sees(seat) || (type !== "out" && by.some((one) => sees(one) || hears(one))),
      ),
    };
  });
  const cellsIn = ({ fighters, medkits }) => [...fighters, ...medkits];
  expect(differences(royaleRenderer, real, known, { cellsIn, fogSeat: me })).toEqual([]);
  expect(differences(royaleRenderer, real.slice(0, 3), known, { cellsIn, fogSeat: null })).toEqual([1, 2]);
});

test.each([0, 1])(
  "zombies: the fog of seat %i gives away nothing that its views do not hold, and hides none of it",
  async (me) => {
    const { direwolf } = zombiesBots;
    const real = await roundsOf(zombies, [direwolf, direwolf], {
      viewer: me,
      map: { name: "skirmish" },
      options: { rounds: 300 },
    });
    const side = "AB"[me];
    const known = real.map(({ scene, events, view }, round) => {
      const ids = new Set(view.robots.map(({ id }) => id));
      const wasSeen = (robot) =>
        real[round - 1].view.robots.some((one) => one.team === robot.team && distance(one, robot) <= 2);
      const plain = (robot) =>
        robot.team !== side && robot.condition === "unfinished" ? { ...robot, condition: "well" } : robot;
      const layer = (name) => {
        const rows = scene[name].map((row) => row.map(() => 0));
        for (const { x, y } of view.terrain) rows[y][x] = scene[name][y][x];
        return rows;
      };
      return {
        scene: {
          ...scene,
          rubble: layer("rubble"),
          parts: layer("parts"),
          robots: scene.robots.filter(({ id }) => ids.has(id)).map(plain),
        },
        events: events.filter(({ robot }) => !robot || robot.team === side || wasSeen(robot)),
      };
    });
    const view = { cellsIn: ({ robots }) => robots, paceMs: 33, every: 10 };
    expect(known.flatMap(({ events }) => events).length).toBeLessThan(real.flatMap(({ events }) => events).length);
    expect(differences(zombiesRenderer, real, known, { ...view, fogSeat: me })).toEqual([]);
    expect(differences(zombiesRenderer, real.slice(0, 3), known, { ...view, fogSeat: null })).toEqual([1, 2]);

    const isTold = (scene, { x, y }) => zombiesRenderer.inspect(scene, { x, y }, me).length > 1;
    expect(real.flatMap(({ scene, view }) => view.robots.filter((robot) => !isTold(scene, robot)))).toEqual([]);
  },
);
