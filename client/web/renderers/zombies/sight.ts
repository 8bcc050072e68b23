// What a seat's view holds, worked out from scenes. All that is drawn or told under fog is taken from here.
import { distance, indexOf, markCircle, type Size, type Square } from "../../../../shared/games/zombies/geometry.ts";
import { SIDES, STATS } from "../../../../shared/games/zombies/robots.ts";
import type { Event, Piece, Scene } from "../../../../shared/games/zombies/schemas.ts";
import { Recent } from "../recent.ts";
import type { Change } from "../renderer.ts";

export const boardOf = ({ rubble }: Scene): Size => ({ width: rubble[0]!.length, height: rubble.length });

/** `squares` has a 1 for each square in sight, and `scene` only the robots upon those. */
type Sight = { squares: Int32Array; scene: Scene };

const sights = SIDES.map(() => new Recent<Scene, Sight>(64));

export function sightOf(scene: Scene, seat: number): Sight {
  return sights[seat]!.get(scene, () => {
    const board = boardOf(scene);
    const squares = new Int32Array(board.width * board.height);
    for (const robot of scene.robots) {
      if (robot.team === SIDES[seat]) markCircle(squares, board, robot, STATS[robot.type].sight, 1);
    }
    const robots = scene.robots
      .filter((robot) => squares[indexOf(board, robot)])
      .map((robot): Piece => {
        if (robot.team === SIDES[seat]) return robot;
        // A shot into the fog would give away what stands there, and a view does not say who is still being built.
        const { aim, condition } = robot;
        return { ...robot, aim: squares[aim] ? aim : -1, condition: condition === "unfinished" ? "well" : condition };
      });
    return { squares, scene: { ...scene, robots } };
  });
}

export const sees = (scene: Scene, seat: number | null, square: Square) =>
  seat === null || sightOf(scene, seat).squares[indexOf(boardOf(scene), square)] === 1;

/** A round as one seat saw it. Of another team's robot it learns only if it saw that robot, and still sees the place. */
export function witness(change: Change<Scene, Event>, seat: number | null): Change<Scene, Event> {
  if (seat === null) return change;
  const [previous, next] = [sightOf(change.previous, seat).scene, sightOf(change.next, seat).scene];
  const isSeen = ({ robot }: Event) =>
    !robot ||
    robot.team === SIDES[seat] ||
    (sees(change.next, seat, robot) &&
      previous.robots.some((was) => was.type === robot.type && was.team === robot.team && distance(was, robot) <= 2));
  return { previous, next, events: change.events.filter(isSeen) };
}
