import type { Random } from "../../random.ts";

/**
 * Each zone's neighbours.
 *
 *      0 1
 *     2 3 4
 *      5 6
 */
export const NEIGHBOURS = [
  [1, 2, 3],
  [0, 3, 4],
  [0, 3, 5],
  [0, 1, 2, 4, 5, 6],
  [1, 3, 6],
  [2, 3, 6],
  [3, 4, 5],
];

export const ZONES = NEIGHBOURS.map((_, zone) => zone);

let table: Uint8Array | undefined;

/** Every order of closing that never splits the open zones, one after another, at four bits a zone. */
export function orderTable(): Uint8Array {
  table ??= pack(ordersOf(ZONES).flat());
  return table;
}

export const orderCount = () => (orderTable().length * 2) / ZONES.length;

export function orderAt(index: number): number[] {
  return ZONES.map((stage) => {
    const nibble = index * ZONES.length + stage;
    return (orderTable()[nibble >> 1]! >> (4 * (nibble & 1))) & 0xf;
  });
}

/** Whole orders are drawn, since choosing a safe zone at each stage makes some orders far likelier than others. */
export const drawOrder = (random: Random) => orderAt(random.below(orderCount()));

/** Any of the orders that begin with `start`, each as likely. It needs no table, which would cost a bot much of a turn. */
export function drawRestOfOrder(random: Random, start: number[]): number[] {
  const open = ZONES.filter((zone) => !start.includes(zone));
  for (;;) {
    const rest = random.shuffled(open);
    if (rest.every((_, stage) => stage === 0 || isConnected(rest.slice(stage)))) return [...start, ...rest];
  }
}

function ordersOf(open: number[]): number[][] {
  if (open.length === 1) return [open];
  return open.flatMap((zone) => {
    const rest = open.filter((other) => other !== zone);
    return isConnected(rest) ? ordersOf(rest).map((order) => [zone, ...order]) : [];
  });
}

function isConnected(open: number[]): boolean {
  const reached = new Set([open[0]!]);
  for (const zone of reached) {
    for (const next of NEIGHBOURS[zone]!) if (open.includes(next)) reached.add(next);
  }
  return reached.size === open.length;
}

const pack = (zones: number[]) =>
  Uint8Array.from({ length: zones.length / 2 }, (_, byte) => zones[2 * byte]! | (zones[2 * byte + 1]! << 4));
