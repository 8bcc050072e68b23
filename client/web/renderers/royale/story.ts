// What the camera, the charts and the result card are told.
import type { Event, Fighter, Scene } from "../../../../shared/games/royale/schemas.ts";
import type { Change, Chart, Hotspot, Round, Sound } from "../renderer.ts";
import { isBurning } from "./actors.ts";
import { pointOf } from "./geometry.ts";
import { witness } from "./sight.ts";

const leftIn = ({ fighters }: Scene) => fighters.filter(({ out }) => !out).length;

export function hotspots(change: Change<Scene, Event>, fogSeat: number | null): Hotspot[] {
  const { arena, fighters } = change.next;
  const { after, events } = witness(change, fogSeat);
  const spot = (seat: number, weight: number, sound?: Sound): Hotspot => ({
    ...pointOf(arena, fighters[seat]!),
    weight,
    ...(sound && { sound }),
  });
  const spotsOf = ({ type, seat, by, zone }: Event): Hotspot[] => {
    if (type === "hit") return [spot(by[0]!, 1, "shot"), spot(seat!, 2, "hit")];
    if (type === "miss") return [spot(by[0]!, 1, "shot"), spot(seat!, 1)];
    if (type === "heal") return [spot(seat!, 1, "gain")];
    // The fewer that are left, the more a fall decides.
    if (type === "out") return [spot(seat!, Math.max(10, 100 / Math.max(1, leftIn(change.next))), "knockout")];
    return type === "warned" ? [{ ...pointOf(arena, arena.centres[zone!]!), weight: 0.1, sound: "alarm" }] : [];
  };
  const living = after.flatMap((one) => (one && !one.out ? one : []));
  return [
    ...living.map(({ seat }) => spot(seat, 0)),
    ...living.filter((one) => isBurning(change.next, one)).map(({ seat }) => spot(seat, 0.5)),
    ...events.flatMap(spotsOf),
  ];
}

export const charts: Chart<Scene>[] = [
  { label: "Health", value: ({ fighters }) => fighters.map(({ health }) => health) },
  { label: "Damage", value: ({ fighters }) => fighters.map(({ dealt }) => dealt) },
  { label: "Bots left", value: leftIn },
];

export function totals(rounds: readonly Round<Scene, Event>[]) {
  const each = (label: string, value: (fighter: Fighter) => number) => ({
    label,
    bySeat: (rounds.at(-1)?.scene.fighters ?? []).map(value),
  });
  const heals = rounds.flatMap(({ events }) => events.filter(({ type }) => type === "heal"));
  return [
    each("Knockouts", ({ knockouts }) => knockouts),
    each("Damage", ({ dealt }) => dealt),
    each("Healed", ({ seat }) => heals.reduce((sum, heal) => sum + (heal.seat === seat ? heal.amount : 0), 0)),
  ];
}
