import { counted } from "../../../words.ts";
import type { Finding } from "../../finding.ts";
import { type GameMap, sizeOfWave } from "./map.ts";
import { archonWarnings, objectionTo } from "./parse.ts";
import { misfitsOf, symmetriesFor } from "./symmetry.ts";

/** All that there is to say of a map that is being drawn. */
export const reviewMap = (map: GameMap): Finding[] => [
  ...faultsOf(map),
  ...archonWarnings(map).map((cause): Finding => ({ level: "warning", cause, cells: [] })),
  ...lopsidedness(map),
  ...idleWaves(map),
];

function faultsOf(map: GameMap): Finding[] {
  const causeOf = (robot: GameMap["robots"][number]) => objectionTo(robot, map.armageddon);
  return [...new Set(map.robots.flatMap((robot) => causeOf(robot) ?? []))].map((cause) => ({
    level: "fault",
    cause,
    cells: map.robots.filter((robot) => causeOf(robot) === cause),
  }));
}

/** Points at what differs under the symmetry that fits best. */
function lopsidedness(map: GameMap): Finding[] {
  if (map.armageddon) return [];
  const cells = symmetriesFor(map)
    .map((symmetry) => misfitsOf(map, symmetry))
    .reduce((fewest, misfits) => (misfits.length < fewest.length ? misfits : fewest));
  const cause = `the map is not symmetric in ${counted(cells.length, "square")}, so it may favour one team`;
  return cells.length > 0 ? [{ level: "note", cause, cells }] : [];
}

function idleWaves({ robots, schedule, rounds }: GameMap): Finding[] {
  const dens = robots.filter(({ type, team }) => type === "den" && team === "zombie");
  const waves = schedule.filter((wave) => sizeOfWave(wave) > 0);
  const late = waves.filter(({ round }) => round >= rounds).length;
  const notes: Finding[] = [];
  const note = (cause: string, cells: Finding["cells"] = []) => notes.push({ level: "note", cause, cells });
  if (waves.length > 0 && dens.length === 0) note("there are waves, but the zombies have no den to release them");
  if (waves.length === 0 && dens.length > 0) note("there are no waves, so the dens release nothing", dens);
  if (late > 0) note(`${counted(late, "wave")} would come after the last round`);
  return notes;
}
