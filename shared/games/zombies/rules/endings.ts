import { isSide, opponentOf } from "../robots.ts";
import type { Robot } from "./robot.ts";
import type { TieBreak } from "./tie-breaks.ts";
import type { Ending, World } from "./world.ts";

export function checkEndings(world: World, { team, type }: Robot): void {
  const { armageddon } = world.map;
  if (isSide(team) && type === "archon" && world.teams[team].archons === 0) {
    world.ending ??= armageddon
      ? { winner: "zombie", reason: "overrun" }
      : { winner: opponentOf(team), reason: "destroyed" };
  }
  if (armageddon && team === "zombie" && world.teams.zombie.robots === 0) {
    world.ending = { winner: "A", reason: "cleansed" };
  }
}

export function breakTie({ commanded, teams }: World): Ending {
  const archons = commanded.filter(({ type }) => type === "archon");
  const leadOfA = (robots: Robot[], worth: (robot: Robot) => number, start = 0) =>
    robots.reduce((lead, robot) => (robot.team === "A" ? lead + worth(robot) : lead - worth(robot)), start);
  const highest = archons.toSorted((a, b) => b.id - a.id)[0];
  const leads: [TieBreak, number][] = [
    ["archon-count", leadOfA(archons, () => 1)],
    ["archon-health", leadOfA(archons, ({ health }) => health)],
    ["net-worth", leadOfA(commanded, ({ stats }) => stats.cost, teams.A.parts - teams.B.parts)],
    ["archon-id", highest?.team === "A" ? 1 : -1],
  ];
  const [reason, lead] = leads.find(([, lead]) => lead !== 0)!;
  return { winner: lead > 0 ? "A" : "B", reason };
}
