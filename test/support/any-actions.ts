import { DIRECTIONS } from "../../shared/games/zombies/geometry.ts";
import { BUILDABLE } from "../../shared/games/zombies/robots.ts";

function anyOrder(random, { x, y }, { robots }) {
  const dir = random.pick([random.pick([...DIRECTIONS, "HERE"]), random.shuffled(DIRECTIONS).slice(random.below(9))]);
  const other = random.pick(robots);
  const at = random.pick([
    [other.x, other.y],
    [x + random.below(7) - 3, y + random.below(7) - 3],
    [-1, 2 ** 40],
  ]);
  if (random.below(400) === 0) return { do: random.pick(["disintegrate", "disintegrate", "resign"]) };
  return random.pick([
    { do: "move", dir },
    { do: "move", dir: DIRECTIONS },
    { do: "attack", at },
    { do: "attack", target: other.id },
    { do: "clear", dir: random.pick(DIRECTIONS) },
    { do: "build", dir, type: random.pick([...BUILDABLE, "den"]) },
    { do: random.pick(["activate", "repair"]), at },
    { do: "signal", radius: random.below(300) - 20, message: random.pick([null, [-(2 ** 31), 7]]) },
    { do: random.pick(["pack", "unpack"]) },
  ]);
}

/** By game: an action that fits the schema, whether or not the rules allow it. */
export const anyAction = {
  maze: (random) => random.pick(["UP", "DOWN", "LEFT", "RIGHT", "EAT", "SLEEP", "NONE"]),
  royale: (random) => random.pick(["N", "NE", "SE", "S", "SW", "NW", "WAIT", { shoot: random.below(16) }]),
  zombies: (random, view) =>
    Object.fromEntries(
      view.robots.map((robot) => [
        robot.id,
        Array.from({ length: random.below(3) }, () => anyOrder(random, robot, view)),
      ]),
    ),
};
