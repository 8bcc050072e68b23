// Where each robot is at this moment, and what it is doing. A round is too short to see, so it goes by the last few.
import { distance, squareAt } from "../../../../shared/games/zombies/geometry.ts";
import type { Event, Piece, Scene } from "../../../../shared/games/zombies/schemas.ts";
import { clockOf, type Past, roundMsOf } from "../history.ts";
import { along, angleTo, between, clamp, easeOut, middleOf, sway } from "../plane.ts";
import { Recent } from "../recent.ts";
import type { Motion, Point } from "../renderer.ts";
import { LOOKS, type Stance } from "./looks.ts";
import { boardOf } from "./sight.ts";

/** A robot keeps walking, or fighting, for this long after its last step or attack, which spans the wait for the next. */
const BUSY_MS = 200;
const RISE_MS = 450;

export type Actor = Stance & {
  robot: Piece;
  at: Point;
  /** Its latest attack, while it fights. */
  attack: { target: Point; ageMs: number } | undefined;
  /** The share of a new zombie that is still in the ground. */
  sunk: number;
};

type Roster = { byId: Map<number, Piece>; attackers: Piece[] };

const rosters = new Recent<Scene, Roster>(256);
const rosterOf = (scene: Scene) =>
  rosters.get(scene, () => ({
    byId: new Map(scene.robots.map((robot) => [robot.id, robot])),
    attackers: scene.robots.filter(({ aim }) => aim >= 0),
  }));

/** `rounds` are the last ones, newest first, as the viewer saw them. */
export function actorsOf(robots: Piece[], rounds: Past<Scene, Event>[], motion: Motion<Scene, Event>): Actor[] {
  const board = boardOf(motion.next);
  const clock = clockOf(motion);
  const busy = rounds.slice(0, Math.ceil(BUSY_MS / roundMsOf(motion)));
  const before = rounds.map(({ previous }) => rosterOf(previous).byId);
  const attacks = new Map<number, Actor["attack"]>();
  for (const { next, ageMs } of busy.toReversed()) {
    for (const { id, aim } of rosterOf(next).attackers)
      attacks.set(id, { target: middleOf(squareAt(board, aim)), ageMs });
  }

  return robots.map((robot) => {
    const { id, type, team } = robot;
    const attack = attacks.get(id);
    const { x, y } = middleOf(between(before[0]!.get(id) ?? robot, robot, motion.eased));
    // A figure that is larger than its square keeps clear of the board's edge, which would cut it.
    const reach = Math.max(0.5, 0.48 * LOOKS[type].size);
    const place = { x: clamp(x, reach, board.width - reach), y: clamp(y, reach, board.height - reach) };
    const lately = before[busy.length - 1]!.get(id) ?? robot;
    // By the longer way that it has come, so that one that dithers does not flicker.
    const heading = attack ? attack.target.x - robot.x - 0.5 : robot.x - (before.at(-1)!.get(id) ?? lately).x;
    const isWalking = !motion.still && distance(lately, robot) > 0;
    const swing = attack && !motion.still ? sway(clock, 320, id) : 0;
    const lunge = LOOKS[type].melee ? 0.12 * Math.max(0, swing) : 0;
    return {
      robot,
      at: attack ? along(place, angleTo(place, attack.target), lunge) : place,
      attack,
      keel: 0,
      step: isWalking ? Math.sign(sway(clock, team === "zombie" && type !== "fastzombie" ? 480 : 280, id)) : 0,
      strikes: attack !== undefined && swing >= 0,
      facesLeft: (heading || board.width / 2 - robot.x) < 0,
      sunk: team === "zombie" && !motion.still && !before.at(-1)!.has(id) ? sunkOf(id, rounds, before) : 0,
    };
  });
}

/** A zombie rises beside a den, or where a robot fell. Any other that is new has only come out of the fog. */
function sunkOf(id: number, rounds: Past<Scene, Event>[], before: Map<number, Piece>[]): number {
  const { next, events, ageMs } = rounds[before.findIndex((roster) => !roster.has(id))]!;
  const born = rosterOf(next).byId.get(id)!;
  const hasRisen =
    events.some(({ type, robot }) => type === "risen" && distance(robot!, born) === 0) ||
    next.robots.some((other) => other.type === "den" && other !== born && distance(other, born) <= 2);
  return hasRisen ? 0.6 * (1 - easeOut(ageMs / RISE_MS)) : 0;
}
