// The figures of the rulebook, and who can see and hit whom. The SDK and the renderer use them too.
import { BUSH, type Cell, distance, type Grid, lineOfSight } from "./hex.ts";

export const START_HEALTH = 100;
/** The most health that a bot can have. */
export const MAX_HEALTH = 150;
export const MEDKIT_HEALTH = 20;
/** Without it, the bots that fight would only soften each other up for those that hide. */
export const KNOCKOUT_HEALTH = 100;
/** An empty centre of a zone gets a new medkit in every round that this divides. */
export const MEDKIT_ROUNDS = 40;

/** How many cells far a bot sees. */
export const SIGHT = 7;
const BUSH_SIGHT = 2;
export const HEARING = 12;
/** How many cells far a shot reaches. */
export const RANGE = 5;
/** The rounds after a shot in which a bot cannot shoot. */
export const COOLDOWN = 2;

/** A closed zone hurts by this much in its first round, twice this in its second, and so on. */
export const ZONE_DAMAGE = 2;

/** What a shot does from so many cells away. An ambush is a shot at a bot that could not see the shooter. */
export const shotDamage = (cells: number, isAmbush = false) => (20 - 2 * cells) * (isAmbush ? 2 : 1);

export const seesCell = (terrain: Grid, from: Cell, cell: Cell) =>
  distance(from, cell) <= SIGHT && lineOfSight(terrain, from, cell);

/** A bush hides a bot from afar, until it shoots. */
export const isHiding = (terrain: Grid, bot: Cell & { cooldown: number }) =>
  terrain[bot.y]![bot.x] === BUSH && bot.cooldown === 0;

export const seesBot = (terrain: Grid, from: Cell, bot: Cell & { cooldown: number }) =>
  seesCell(terrain, from, bot) && (!isHiding(terrain, bot) || distance(from, bot) <= BUSH_SIGHT);

/** Whether a shot from one cell reaches another. */
export const canHit = (terrain: Grid, from: Cell, to: Cell) =>
  distance(from, to) <= RANGE && lineOfSight(terrain, from, to);
