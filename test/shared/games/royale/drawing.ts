import { BUSH, FLOOR, WALL } from "../../../../shared/games/royale/hex.ts";
import royale from "../../../../shared/games/royale/index.ts";
import { zonesAt } from "../../../../shared/games/royale/schedule.ts";

export const start = (seed, seats, options = {}) =>
  royale.start({ seed: String(seed), seats, options: royale.options.parse(options) });

/**
 * Reads a board that is turned a little, so that `x` runs along a line: to the right is SE, and down to the right is S.
 * `#` is a wall, `%` a bush and `+` a medkit. `A` is seat 0, `B` seat 1 and so on, in lower case when in a bush.
 */
export function parseBoard(drawing) {
  const rows = drawing
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" "));
  const cells = rows.flatMap((row, y) => row.map((sign, x) => ({ sign, x, y })));
  const where = (pattern) =>
    cells
      .filter(({ sign }) => pattern.test(sign))
      .sort((a, b) => a.sign.localeCompare(b.sign))
      .map(({ x, y }) => ({ x, y }));
  const kindOf = (sign) => (sign === "#" ? WALL : /[%a-z]/.test(sign) ? BUSH : FLOOR);
  return { terrain: rows.map((row) => row.map(kindOf)), bots: where(/[a-z]/i), medkits: where(/\+/) };
}

/** A match on a drawn board, all of it in zone 3. `bots` changes fighters, by seat. Zones close every 100 rounds. */
export function match(drawing, { bots = [], round = 0, order = [0, 1, 2, 4, 5, 6, 3] } = {}) {
  const { terrain, bots: places, medkits } = parseBoard(drawing);
  const schedule = { order, calmRounds: 90, warningRounds: 10 };
  const fresh = start(1, places.length);
  const state = {
    ...fresh,
    round,
    rounds: 1000,
    schedule,
    zones: zonesAt(schedule, round),
    arena: { terrain, zoneOf: terrain.map((row) => row.map(() => 3)), centres: medkits },
    fighters: fresh.fighters.map((fighter, seat) => ({ ...fighter, ...places[seat], ...bots[seat] })),
    medkits,
  };
  return {
    state,
    play: (...actions) => royale.step(state, actions),
    view: (seat) => royale.view(state, seat),
    each: (field) => state.fighters.map((fighter) => fighter[field]),
    outcome: () => royale.outcome(state),
  };
}
