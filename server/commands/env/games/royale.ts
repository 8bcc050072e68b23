import { COOLDOWN, HEARING, MAX_HEALTH, SIGHT } from "../../../../shared/games/royale/combat.ts";
import { BUSH, type Cell, isOpen, neighbours, STEPS } from "../../../../shared/games/royale/hex.ts";
import { SEAT_LIMIT, type Setup, type View } from "../../../../shared/games/royale/schemas.ts";
import type { Arrays } from "./arrays.ts";

// Nothing here depends on the number of seats or the arena's size, so one policy plays in any match.

const MOVES = Object.keys(STEPS);
const WORDS = [...MOVES, "WAIT"];
const RIVALS = SEAT_LIMIT - 1;

const SIDE = 2 * SIGHT + 1;
const [WALLS, BUSHES, WARNED, CLOSED, MEDKITS, OTHERS, PLANES] = [0, 1, 2, 3, 4, 5, 6];
const [OWN_FIGURES, RIVAL_FIGURES] = [16, 5];
const LENGTH = PLANES * SIDE * SIDE + OWN_FIGURES + RIVALS * RIVAL_FIGURES;

export const royaleArrays: Arrays<View, Setup> = {
  layout: { shape: [LENGTH], dtype: "float32", low: -1, actions: WORDS.length + RIVALS },
  bytes: LENGTH * Float32Array.BYTES_PER_ELEMENT,
  observe(view, setup, into, at) {
    const values = new Float32Array(into.buffer, into.byteOffset + at, LENGTH);
    drawPlanes(view, setup, values);
    values.set(figuresOf(view, setup), PLANES * SIDE * SIDE);
  },
  mask(view, { terrain }, into, at) {
    for (const [index, { x, y }] of neighbours(view).entries()) into[at + index] = +isOpen(terrain, x, y);
    // The targets are the first of the others, as both are nearest first.
    into.fill(1, at + MOVES.length, at + WORDS.length + view.targets.length);
  },
  actionAt(index, { others }) {
    const target = others[index - WORDS.length];
    return target ? { shoot: target.seat } : (WORDS[index] ?? "WAIT");
  },
};

function drawPlanes(view: View, { terrain, zoneOf }: Setup, values: Float32Array): void {
  function mark(plane: number, x: number, y: number): void {
    values[(plane * SIDE + y - view.y + SIGHT) * SIDE + x - view.x + SIGHT] = 1;
  }
  for (let y = view.y - SIGHT; y <= view.y + SIGHT; y++) {
    for (let x = view.x - SIGHT; x <= view.x + SIGHT; x++) {
      if (!isOpen(terrain, x, y)) {
        mark(WALLS, x, y);
        continue;
      }
      if (terrain[y]![x] === BUSH) mark(BUSHES, x, y);
      const { status } = view.zones[zoneOf[y]![x]!]!;
      if (status !== "open") mark(status === "warned" ? WARNED : CLOSED, x, y);
    }
  }
  for (const { x, y } of view.medkits) mark(MEDKITS, x, y);
  for (const { x, y } of view.others) mark(OTHERS, x, y);
}

function figuresOf(view: View, { terrain, warningRounds }: Setup): number[] {
  const { closesIn, damage } = view.zones[view.zone]!;
  const middle = (terrain.length - 1) / 2;
  const towards = ({ x, y }: Cell, scale: number) => [(x - view.x) / scale, (y - view.y) / scale];
  const bodyOf = ({ health, cooldown }: View["others"][0] | View) => [
    Math.max(0, health) / MAX_HEALTH,
    cooldown / COOLDOWN,
  ];
  const [shot] = view.shots;
  return [
    ...bodyOf(view),
    view.alive.length / SEAT_LIMIT,
    ...towards({ x: middle, y: middle }, middle),
    (closesIn ?? 0) / warningRounds,
    Math.min(1, damage / MAX_HEALTH),
    ...MOVES.map((move) => +(move === view.escape)),
    ...(shot ? [1, ...towards(shot, HEARING)] : [0, 0, 0]),
    ...view.others.flatMap((other) => [1, ...towards(other, SIGHT), ...bodyOf(other)]),
  ];
}
