import { sha1Of } from "../../sha1.ts";
import { thousandths } from "./rules/board.ts";
import type { World } from "./rules/world.ts";

const SPACE = 32;
const NEWLINE = 10;
const ZERO = 48;
/** More than a line can take: ten fields, of which only the two delays can grow to 21 digits. */
const LINE_BYTES = 160;

let bytes = new Uint8Array(0);

/**
 * The start of the SHA-1 of a line for the round just played and a line for each robot, as in recordings of the
 * original engine. It is taken every round, so the lines are written straight to bytes.
 */
export function digestOf({ round, teams, board, robots }: World): string {
  if (bytes.length < LINE_BYTES * (robots.length + 1)) bytes = new Uint8Array(2 * LINE_BYTES * (robots.length + 1));
  const head = [
    round - 1,
    thousandths(teams.A.parts),
    thousandths(teams.B.parts),
    board.rubble.total,
    board.parts.total,
  ];
  let at = word(0, head.join(" "));
  for (const robot of robots) {
    bytes[at - 1] = NEWLINE;
    at = number(at, robot.id);
    at = word(at, robot.team);
    at = word(at, robot.type);
    at = number(at, robot.x);
    at = number(at, robot.y);
    at = number(at, thousandths(robot.health));
    at = number(at, thousandths(robot.coreDelay));
    at = number(at, thousandths(robot.weaponDelay));
    at = number(at, robot.zombieInfection);
    at = number(at, robot.viperInfection);
  }
  return sha1Of(bytes.subarray(0, at - 1)).slice(0, 8);
}

/** Writes a field and a space, and returns where the next one goes. */
function word(at: number, text: string): number {
  for (let i = 0; i < text.length; i++) bytes[at + i] = text.charCodeAt(i);
  bytes[at + text.length] = SPACE;
  return at + text.length + 1;
}

function number(at: number, value: number): number {
  if (value >= 1e9) return word(at, String(value));
  let end = at + 1;
  for (let power = 10; power <= value; power *= 10) end++;
  for (let i = end - 1, rest = value | 0; i >= at; i--, rest = (rest / 10) | 0) bytes[i] = ZERO + (rest % 10);
  bytes[end] = SPACE;
  return end + 1;
}
