import { isSameCell } from "../../../../shared/games/royale/hex.ts";
import type { Event, Scene } from "../../../../shared/games/royale/schemas.ts";
import type { Line, Point, Words } from "../renderer.ts";
import { cellUnder } from "./geometry.ts";
import { sightOf } from "./sight.ts";

const KINDS = ["floor", "wall", "bush"];

export function describe({ type, seat, by, zone, cause }: Event): Line | null {
  const isLast = cause === "sudden-death";
  if (type === "warned") return { words: [isLast ? "Sudden death is coming" : `Zone ${zone} is closing`] };
  if (type === "closed") return isLast ? { words: ["Sudden death"], key: true } : null;
  if (type !== "out") return null;
  const fallen = { seat: seat! };
  if (by.length === 0) return { words: [fallen, isLast ? " falls in sudden death" : " falls to the zone"], key: true };
  const shooters = by.flatMap((seat, index) => (index === 0 ? [{ seat }] : [" and ", { seat }]));
  return { words: [...shooters, by.length === 1 ? " knocks out " : " knock out ", fallen], key: true };
}

export function status({ fighters, zones }: Scene): string {
  const left = `${fighters.filter(({ out }) => !out).length} of ${fighters.length} left`;
  const warned = zones.find(({ status }) => status === "warned");
  if (zones.some(({ status }) => status === "open")) {
    return warned ? `${left} · zone ${warned.id} closes in ${warned.closesIn}` : left;
  }
  return `${left} · sudden death${warned ? ` in ${warned.closesIn}` : ""}`;
}

export function inspect(scene: Scene, point: Point, fogSeat: number | null = null): Words[] {
  const { arena, zones, fighters, medkits } = scene;
  const sight = sightOf(scene, fogSeat);
  const cell = cellUnder(arena, point);
  const { x, y } = cell;
  const zone = zones[arena.zoneOf[y]?.[x] ?? -1];
  if (!zone) return [];
  const hasMedkit = medkits.some((medkit) => isSameCell(medkit, cell) && sight.seesCell(cell));
  const kind = hasMedkit ? "medkit" : KINDS[arena.terrain[y]![x]!];
  return [
    [`x ${x}, y ${y}: ${kind}`],
    [`Zone ${zone.id}: ${zone.status}${zone.damage > 0 ? `, ${zone.damage} damage` : ""}`],
    ...fighters
      .filter((fighter) => isSameCell(fighter, cell) && sight.seesBot(fighter))
      .map(({ seat, health, cooldown, out }): Words => {
        return [{ seat }, out ? " fell here" : ` has ${health} health, cooldown ${cooldown}`];
      }),
  ];
}
