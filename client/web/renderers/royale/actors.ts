// Where each fighter is at this moment, and what it is doing, as far as the viewer may know.
import { isHiding } from "../../../../shared/games/royale/combat.ts";
import { distance, isSameCell } from "../../../../shared/games/royale/hex.ts";
import type { Arena, Event, Fighter, Scene } from "../../../../shared/games/royale/schemas.ts";
import { clockOf, lastRounds, roundMsOf } from "../history.ts";
import { angleTo, between, clamp, easeOut, inCrowd, mix, sway, turned } from "../plane.ts";
import type { Motion, Point } from "../renderer.ts";
import type { Pose } from "./fighter.ts";
import { pointOf } from "./geometry.ts";
import { type Witnessed, witness } from "./sight.ts";

/** The shares of a round at which a shot leaves and lands. */
export const FIRING = 0.35;
export const LANDING = 0.7;
export const FALL_MS = 400;
const RECOIL_MS = 240;
const WINCE_MS = 260;
/** A fighter that has stood for this long turns to watch the middle of the arena. */
const MEMORY_ROUNDS = 24;

export type Seen = Witnessed & { ageMs: number };

export type Actor = {
  seat: number;
  at: Point;
  /** Its places at the ends of the last rounds, newest first. */
  path: Point[];
  pose: Pose;
  health: number;
  /** Its health before the latest blow, draining away. */
  formerHealth: number;
  /** These go from 0 to 1: into a bush, and from its fall to a ghost. */
  hidden: number;
  gone: number;
};

/** The last rounds, newest first. */
export const roundsSeen = (motion: Motion<Scene, Event>, fogSeat: number | null): Seen[] =>
  lastRounds(motion, MEMORY_ROUNDS + 1).map((round) => ({ ...witness(round, fogSeat), ageMs: round.ageMs }));

/** Fighters are wider than cells, so those that share one stand around its middle, and neighbours lean apart. */
export function spotOf(arena: Arena, fighters: Witnessed["after"], seat: number): Point {
  const me = fighters[seat]!;
  const middle = pointOf(arena, me);
  if (me.out) return middle;
  const within = (cells: number) =>
    fighters.filter((one): one is Fighter => !!one && !one.out && distance(one, me) === cells);
  const [crowd, [neighbour]] = [within(0), within(1)];
  if (crowd.length === 1 && neighbour) return between(middle, pointOf(arena, neighbour), -0.3);
  return inCrowd(middle, crowd.indexOf(me), crowd.length, 0.55 + 0.04 * crowd.length);
}

export const isBurning = ({ arena, zones }: Scene, { x, y }: Fighter) => zones[arena.zoneOf[y]![x]!]!.damage > 0;

export const isShot = ({ type }: Event) => type === "hit" || type === "miss";

/** Towards its last target, or along its last step. */
export function facingOf(arena: Arena, me: Fighter, rounds: Witnessed[]): number {
  const here = pointOf(arena, me);
  for (const { before, after, events } of rounds) {
    const shot = events.find((event) => isShot(event) && event.by[0] === me.seat);
    if (shot) return angleTo(spotOf(arena, after, me.seat), spotOf(arena, after, shot.seat!));
    const was = before[me.seat];
    if (!was) break;
    if (!isSameCell(was, me)) return angleTo(pointOf(arena, was), here);
  }
  return angleTo(here, pointOf(arena, arena.centres[3]!));
}

export function actorOf(me: Fighter, rounds: Seen[], motion: Motion<Scene, Event>): Actor {
  const { seat } = me;
  const { next, progress, eased, still } = motion;
  const { arena } = next;
  const was = rounds[0]!.before[seat] ?? me;
  const path = [spotOf(arena, rounds[0]!.after, seat)];
  for (const { before } of rounds.slice(0, 5)) {
    if (!before[seat]) break;
    path.push(spotOf(arena, before, seat));
  }

  const roundMs = roundMsOf(motion);
  /** The latest event of a kind, with the time since that share of its round. */
  const latest = (share: number, isIt: (event: Event) => boolean) => {
    const round = (still ? rounds.slice(0, 1) : rounds).find(
      ({ ageMs, events }) => ageMs >= share * roundMs && events.some(isIt),
    );
    return { round, sinceMs: round ? round.ageMs - share * roundMs : Infinity };
  };
  const shot = latest(FIRING, (event) => isShot(event) && event.by[0] === seat);
  const blow = latest(LANDING, (event) => event.type === "hit" && event.seat === seat);
  const { out, health } = progress < LANDING ? was : me;
  const fellMs = out ? latest(LANDING, (event) => event.type === "out" && event.seat === seat).sinceMs : 0;
  const from = facingOf(arena, was, rounds.slice(1));
  const to = facingOf(arena, me, rounds.slice(0, MEMORY_ROUNDS));
  return {
    seat,
    at: between(path[1] ?? path[0]!, path[0]!, eased),
    path,
    pose: {
      angle: turned(from, to, progress / FIRING),
      stride: isSameCell(was, me) || still ? 0 : sway(clockOf(motion), 2 * motion.paceMs, seat),
      recoil: 1 - easeOut(shot.sinceMs / RECOIL_MS),
      toppled: easeOut(fellMs / (0.6 * roundMs)),
      mood: out ? "out" : blow.sinceMs < WINCE_MS || isBurning(next, me) ? "hurt" : me.cooldown > 0 ? "fierce" : "calm",
    },
    health,
    formerHealth: mix(blow.round?.before[seat]?.health ?? health, health, clamp(blow.sinceMs / FALL_MS) ** 2),
    hidden: out ? 0 : mix(+isHiding(arena.terrain, was), +isHiding(arena.terrain, me), eased),
    gone: clamp(fellMs / FALL_MS),
  };
}
