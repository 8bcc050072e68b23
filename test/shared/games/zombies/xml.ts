import { WALKERS } from "../../../../shared/games/zombies/robots.ts";

/** A map as a file, with one element a line. */
export function xmlOf({ width, height, seed, rounds, armageddon, rubble, parts, robots, schedule }) {
  const rows = (grid) =>
    Array.from({ length: height }, (_, y) => `<double-array>${grid.slice(y * width, (y + 1) * width)}</double-array>`);
  const wave = (wave) => [
    `<round number="${wave.round}">`,
    ...WALKERS.map((type) => `<zombie-count type="${type.toUpperCase()}" count="${wave[type]}"/>`),
    "</round>",
  ];
  const robot = ({ x, y, type, team }) =>
    `<initial-robot originOffsetX="${x}" originOffsetY="${y}" type="${type === "den" ? "ZOMBIEDEN" : type.toUpperCase()}" team="${team.toUpperCase()}"/>`;
  const section = (name, lines) => [`<${name}>`, ...lines, `</${name}>`];
  return section("object-stream", [
    `<game-map width="${width}" height="${height}" seed="${seed}" rounds="${rounds}" armageddon="${armageddon}">`,
    ...section("initialRubble", rows(rubble)),
    ...section("initialParts", rows(parts)),
    ...section("zombieSpawnSchedule", schedule.flatMap(wave)),
    ...section("initialRobots", robots.map(robot)),
    "</game-map>",
  ]).join("\n");
}
