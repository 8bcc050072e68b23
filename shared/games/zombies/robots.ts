export const TEAMS = ["A", "B", "neutral", "zombie"] as const;
/** By seat. */
export const SIDES = ["A", "B"] as const;
/** The types that an archon can build. */
export const BUILDABLE = ["scout", "soldier", "guard", "viper", "turret"] as const;
export const WALKERS = ["standardzombie", "rangedzombie", "fastzombie", "bigzombie"] as const;
export const TYPES = ["archon", ...BUILDABLE, "ttm", "den", ...WALKERS] as const;

/** Whose a robot is. */
export type Team = (typeof TEAMS)[number];
/** A team that a bot commands. */
export type Side = (typeof SIDES)[number];

/** The teams that have a seat on a map. */
export const sidesOf = ({ armageddon }: { armageddon: boolean }) => SIDES.slice(0, armageddon ? 1 : 2);
/** A type that an archon can build. */
export type Buildable = (typeof BUILDABLE)[number];
export type Walker = (typeof WALKERS)[number];
/** Every kind of robot and zombie. A `ttm` is a packed turret. */
export type RobotType = (typeof TYPES)[number];

export const isSide = (team: Team): team is Side => team === "A" || team === "B";

/** The other team that a bot commands. */
export const opponentOf = (side: Side): Side => (side === "A" ? "B" : "A");

/** A 0 stands for what a type cannot do: be built, attack or move. */
export type Stats = Readonly<{
  /** In parts. */
  cost: number;
  /** The turns that it takes to build, in which its archon can do little else. */
  buildTime: number;
  /** What it begins with. */
  health: number;
  /** What one attack does. */
  damage: number;
  /** The least squared distance at which it can attack. */
  minRange: number;
  /** The greatest squared distance at which it can attack. */
  range: number;
  /** The squared distance to which it sees. */
  sight: number;
  /** What a straight step adds to its core delay. */
  moveDelay: number;
  /** What an attack adds to its weapon delay. */
  attackDelay: number;
  /** The least weapon delay after a move, and the least core delay after an attack. */
  cooldown: number;
  /** Whether rubble neither slows nor blocks it. */
  ignoresRubble: boolean;
  /** The zombie that it becomes if it dies infected. */
  risesAs: Walker | null;
}>;

type Row = [number, number, number, number, number, number, number, number, number, number, boolean, Walker | null];

function stats(...row: Row): Stats {
  const [cost, buildTime, health, damage, minRange, range, sight, moveDelay, attackDelay, cooldown, ...rest] = row;
  const [ignoresRubble, risesAs] = rest;
  // biome-ignore format: one line for the columns of one row
  return { cost, buildTime, health, damage, minRange, range, sight, moveDelay, attackDelay, cooldown, ignoresRubble, risesAs };
}

const ALL = Number.POSITIVE_INFINITY;

/** The figures of each type. Zombies grow stronger than this as the match goes on. */
// biome-ignore format: a table
export const STATS: Record<RobotType, Stats> = {
  //                    cost build health damage range  sight move attack cool  rubble  rises as
  archon:         stats(  0,   0,  1000,   0,   0,  0,   35,  2,    0,    1,   false,  "bigzombie"),
  scout:          stats( 25,  20,    80,   0,   0,  0,   53,  1.4,  0,    1,   true,   "fastzombie"),
  soldier:        stats( 30,  12,    60,   4,   0, 13,   24,  2,    2,    1,   false,  "standardzombie"),
  guard:          stats( 30,  10,   145,   1.5, 0,  2,   24,  2,    1,    1,   false,  "standardzombie"),
  viper:          stats(120,  30,   120,   2,   0, 20,   24,  2,    3,    1,   false,  "rangedzombie"),
  turret:         stats(130,  25,   100,  13,   6, 40,   24,  0,    3,    3,   false,  "rangedzombie"),
  ttm:            stats(130,   0,   100,   0,   0,  0,   24,  2,    0,    2,   false,  "rangedzombie"),
  den:            stats(  0,   0,  2000,   0,   0,  0,  ALL,  0,    0,    0,   false,  null),
  standardzombie: stats(  0,   0,    60,   2.5, 0,  2,  ALL,  3,    2,    1,   false,  null),
  rangedzombie:   stats(  0,   0,    60,   3,   0, 13,  ALL,  3,    1,    1,   false,  null),
  fastzombie:     stats(  0,   0,    80,   3,   0,  2,  ALL,  1.4,  1,    1,   true,   null),
  bigzombie:      stats(  0,   0,   500,  25,   0,  2,  ALL,  4,    3,    2,   true,   null),
};

/** A den or a walker, of whichever team: a map may make one neutral, and an archon may then activate it. */
export const isUndead = (type: RobotType) => STATS[type].risesAs === null;
