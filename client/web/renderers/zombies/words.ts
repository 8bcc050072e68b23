import { BLOCKING_RUBBLE, SLOWING_RUBBLE } from "../../../../shared/games/zombies/formulas.ts";
import { nameOf, typeNameOf } from "../../../../shared/games/zombies/names.ts";
import { DAY, DAYLIGHT } from "../../../../shared/games/zombies/outbreak.ts";
import { type RobotType, SIDES, type Team } from "../../../../shared/games/zombies/robots.ts";
import type { Reason } from "../../../../shared/games/zombies/rules/world.ts";
import type { Event, Piece, Scene } from "../../../../shared/games/zombies/schemas.ts";
import { counted } from "../../../../shared/words.ts";
import type { Line, Point, Words } from "../renderer.ts";
import { seatOf } from "./looks.ts";
import { sees, sightOf } from "./sight.ts";
import { isDark } from "./terrain.ts";

export const ENDINGS: Record<string, string> = {
  destroyed: "The enemy's last archon is destroyed",
  overrun: "The zombies have taken the last archon",
  cleansed: "Every den and zombie is destroyed",
  "archon-count": "More archons are left when the rounds run out",
  "archon-health": "Its archons are healthier when the rounds run out",
  "net-worth": "Its army and parts are worth more when the rounds run out",
  "archon-id": "All is level, and the highest archon id decides",
} satisfies Record<Reason, string>;

const CONDITIONS: Record<Piece["condition"], string> = {
  well: "",
  unfinished: ", under construction",
  bitten: ", infected by a zombie",
  poisoned: ", infected by a viper",
};

const one = (type: RobotType) => `${type === "archon" ? "an" : "a"} ${typeNameOf(type)}`;
const who = (team: Team) => ({ seat: seatOf(team) });

export function describe({ type, robot, by, count }: Event): Line | null {
  if (type === "wave") return { words: [`The dens release ${counted(count, "zombie")}`] };
  if (type === "nightfall") return { words: ["Night falls"], key: true };
  if (type === "daybreak") return { words: ["Day breaks"], key: true };
  if (type === "resigned") return { words: [who(by!), " resigns"], key: true };
  if (robot?.type === "den" && by && seatOf(by) >= 0)
    return { words: [who(by), " destroys a den"], key: true, merge: true };
  if (!robot || seatOf(robot.team) < 0) return null;

  const key = robot.type === "archon";
  // An army does the same thing many times over.
  const manner = { key, merge: true };
  const owner = who(robot.team);
  if (type === "activated") return { words: [owner, ` activates ${one(robot.type)}`], ...manner };
  if (type === "penalised") return { words: [owner, ` loses ${one(robot.type)} that acted unready`], ...manner };
  if (!key) return null;
  if (type === "risen") return { words: [owner, "'s archon rises as a big zombie"], merge: true };
  if (by && by !== robot.team && by !== "zombie")
    return { words: [who(by), " destroys an archon of ", owner], ...manner };
  return { words: [owner, by === "zombie" ? " loses an archon to the zombies" : " loses an archon"], ...manner };
}

export function figures({ robots, stocks }: Scene, seat: number): { label: string; value: number }[] {
  const own = robots.filter(({ team }) => team === SIDES[seat]);
  const archons = own.filter(({ type }) => type === "archon").length;
  return [
    { label: archons === 1 ? "archon" : "archons", value: archons },
    { label: "army", value: own.length - archons },
    { label: "parts", value: stocks[seat] ?? 0 },
  ];
}

export function status(scene: Scene): string {
  const { round, armageddon, nextWave, robots } = scene;
  const dens = robots.filter(({ type, team }) => type === "den" && team === "zombie").length;
  const wave =
    nextWave && dens > 0 ? `Wave of ${nextWave.count} in ${counted(nextWave.round - round, "round")}` : "No more waves";
  if (!armageddon) return `${wave} · ${counted(dens, "den")}`;
  const time = isDark(scene) ? `Dawn in ${DAY - (round % DAY)}` : `Night in ${DAYLIGHT - (round % DAY)}`;
  return `${time} · ${wave}`;
}

export function inspect(scene: Scene, point: Point, fogSeat: number | null = null): Words[] {
  const { rubble, parts, robots } = fogSeat === null ? scene : sightOf(scene, fogSeat).scene;
  const x = Math.floor(point.x);
  const y = Math.floor(point.y);
  const amount = rubble[y]?.[x];
  if (amount === undefined) return [];
  if (!sees(scene, fogSeat, { x, y })) return [[`x ${x}, y ${y}: out of sight`]];
  const effect = amount >= BLOCKING_RUBBLE ? " (blocks)" : amount >= SLOWING_RUBBLE ? " (slows)" : "";
  const ground = [amount > 0 && `${amount} rubble${effect}`, parts[y]![x]! > 0 && counted(parts[y]![x]!, "part")];
  const lines: Words[] = [[`x ${x}, y ${y}: ${ground.filter(Boolean).join(", ") || "bare ground"}`]];
  const robot = robots.find((robot) => robot.x === x && robot.y === y);
  if (!robot) return lines;
  const owner = { A: [who("A"), " "], B: [who("B"), " "], neutral: ["neutral "], zombie: [] }[robot.team];
  const health = `health ${robot.health} of ${robot.maxHealth}${CONDITIONS[robot.condition]}`;
  return [...lines, [...owner, nameOf(robot)], [health]];
}
