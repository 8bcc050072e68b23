export const TEAMS = ["A", "B", "neutral", "zombie"] as const;
/** By seat. */
export const SIDES = ["A", "B"] as const;
export const BUILDABLE = ["scout", "soldier", "guard", "viper", "turret"] as const;
export const WALKERS = ["standardzombie", "rangedzombie", "fastzombie", "bigzombie"] as const;
export const TYPES = ["archon", ...BUILDABLE, "ttm", "den", ...WALKERS] as const;

export type Team = (typeof TEAMS)[number];
/** A team that a bot commands. */
export type Side = (typeof SIDES)[number];

/** The teams that have a seat on a map. */
export const sidesOf = ({ armageddon }: { armageddon: boolean }) => SIDES.slice(0, armageddon ? 1 : 2);
export type Buildable = (typeof BUILDABLE)[number];
export type Walker = (typeof WALKERS)[number];
export type RobotType = (typeof TYPES)[number];

export const isSide = (team: Team): team is Side => team === "A" || team === "B";

export const opponentOf = (side: Side): Side => (side === "A" ? "B" : "A");

/** A 0 stands for what a type cannot do: be built, attack or move. */
export type Stats = Readonly<{
  cost: number;
  buildTime: number;
  health: number;
  damage: number;
  minRange: number;
  range: number;
  sight: number;
  moveDelay: number;
  attackDelay: number;
  cooldown: number;
  ignoresRubble: boolean;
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
