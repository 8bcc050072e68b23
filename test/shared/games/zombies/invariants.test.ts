import { ok } from "node:assert/strict";
import { expect, test } from "vitest";
import { distance } from "../../../../shared/games/zombies/geometry.ts";
import game from "../../../../shared/games/zombies/index.ts";
import { SIDES, STATS } from "../../../../shared/games/zombies/robots.ts";
import { createRandom } from "../../../../shared/random.ts";
import { anyAction } from "../../../support/any-actions.ts";
import { rounds } from "../../../support/invariants.ts";

test.for([
  [2, "forgive"],
  [2, "disintegrate"],
  [1, "forgive"],
])("any orders of %i seats keep the rules' invariants, with the penalty %s", ([seats, penalty]) => {
  for (const seed of ["1", "2", "3"]) {
    const random = createRandom(seed, "orders");
    const state = game.start({ seed, seats, options: { rounds: 150, penalty } });
    const { width, height } = game.setup(state, 0);
    const gone = new Set();
    const choose = (_, seat) => {
      const view = game.view(state, seat);
      const own = view.robots.filter(({ team }) => team === SIDES[seat]);
      const isSeen = (robot) => own.some((eye) => distance(eye, robot) <= STATS[eye.type].sight);
      ok(view.robots.every(isSeen) && view.terrain.every(isSeen), "a view holds only what is in sight");
      return game.actionSchema.parse(anyAction.zombies(random, view));
    };
    for (const { before, after } of rounds(game, state, choose)) {
      const earlier = new Map(before.robots.map((robot) => [robot.id, robot]));
      ok(new Set(after.robots.map(({ x, y }) => y * width + x)).size === after.robots.length, "one robot a square");
      ok(Math.min(...after.stocks) >= 0, "no team spends what it has not");
      for (const robot of after.robots) {
        const { id, team, x, y, health, maxHealth } = robot;
        const was = earlier.get(id) ?? robot;
        ok(x >= 0 && x < width && y >= 0 && y < height, "it is on the map");
        ok(health > 0 && health <= maxHealth, "its health is in range");
        ok(distance(was, robot) <= 2 && was.team === team, "it moves a square at most, and keeps its team");
        ok(!gone.has(id), "no id comes back");
        earlier.delete(id);
      }
      for (const id of earlier.keys()) gone.add(id);
    }
    const scene = game.scene(state);
    ok([...scene.rubble.flat(), ...scene.parts.flat()].every((amount) => amount >= 0));
    expect(game.sceneSchema.parse(scene)).toEqual(scene);
  }
});
