// What a seat's view holds, worked out from scenes by the rules' own functions. A seat that is out has no fog.
import { HEARING, SIGHT, seesBot, seesCell } from "../../../../shared/games/royale/combat.ts";
import { type Cell, disc, distance } from "../../../../shared/games/royale/hex.ts";
import type { Event, Fighter, Scene } from "../../../../shared/games/royale/schemas.ts";
import type { Change } from "../renderer.ts";

export type Sight = {
  /** The cells in sight, or `null` for all. */
  cells(): Cell[] | null;
  seesCell(cell: Cell): boolean;
  seesBot(fighter: Fighter): boolean;
  hears(cell: Cell): boolean;
};

const EVERYTHING: Sight = { cells: () => null, seesCell: () => true, seesBot: () => true, hears: () => true };

export function sightOf({ arena: { terrain }, fighters }: Scene, seat: number | null): Sight {
  const me = fighters[seat ?? -1];
  if (!me || me.out) return EVERYTHING;
  return {
    cells: () => disc(me, SIGHT).filter((cell) => seesCell(terrain, me, cell)),
    seesCell: (cell) => seesCell(terrain, me, cell),
    // A view does not say where the fallen lie.
    seesBot: (fighter) => !fighter.out && seesBot(terrain, me, fighter),
    hears: (cell) => distance(me, cell) <= HEARING,
  };
}

/** A round as one seat saw it. */
export type Witnessed = {
  /** By seat, with `undefined` for a bot out of sight. */
  before: (Fighter | undefined)[];
  after: (Fighter | undefined)[];
  /** Those in which every bot that took part is in sight. */
  events: Event[];
  /** Where the other shots came from, if within earshot. */
  heard: Cell[];
};

export function witness({ previous, next, events }: Change<Scene, Event>, fogSeat: number | null): Witnessed {
  const [then, now] = [sightOf(previous, fogSeat), sightOf(next, fogSeat)];
  const before = previous.fighters.map((fighter) => (then.seesBot(fighter) ? fighter : undefined));
  // A bot that falls before the seat's eyes is in sight for that last round.
  const after = next.fighters.map((fighter) =>
    now.seesBot(before[fighter.seat] ? { ...fighter, out: null } : fighter) ? fighter : undefined,
  );
  const isSeen = ({ type, seat, by }: Event) =>
    seat === null || (after[seat] && (type === "out" || by.every((shooter) => after[shooter])));
  const heard = events
    .filter((event) => (event.type === "hit" || event.type === "miss") && !isSeen(event))
    .map(({ by }) => next.fighters[by[0]!]!)
    .filter(now.hears)
    .map(({ x, y }) => ({ x, y }));
  return { before, after, events: events.filter(isSeen), heard };
}
