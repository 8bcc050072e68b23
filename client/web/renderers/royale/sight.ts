import { HEARING, SIGHT, seesBot, seesCell } from "../../../../shared/games/royale/combat.ts";
import { type Cell, disc, distance } from "../../../../shared/games/royale/hex.ts";
import type { Fighter, Scene } from "../../../../shared/games/royale/schemas.ts";

export type Sight = {
  /** The cells in sight, or `null` for all. */
  cells: Cell[] | null;
  seesCell(cell: Cell): boolean;
  seesBot(fighter: Fighter): boolean;
  hears(cell: Cell): boolean;
};

const EVERYTHING: Sight = { cells: null, seesCell: () => true, seesBot: () => true, hears: () => true };

/** What a seat's view holds, worked out from the scene by the rules' own functions. A seat that is out has no fog. */
export function sightOf({ arena: { terrain }, fighters }: Scene, seat: number | null): Sight {
  const me = fighters[seat ?? -1];
  if (!me || me.out) return EVERYTHING;
  return {
    cells: disc(me, SIGHT).filter((cell) => seesCell(terrain, me, cell)),
    seesCell: (cell) => seesCell(terrain, me, cell),
    seesBot: (fighter) => seesBot(terrain, me, fighter),
    hears: (cell) => distance(me, cell) <= HEARING,
  };
}
