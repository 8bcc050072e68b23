import { MAX_HEALTH, ZONE_DAMAGE } from "./combat.ts";
import { ZONES } from "./orders.ts";
import type { Zone } from "./schemas.ts";

/** Each stage is a calm and then a warning, at whose end the next zone of `order` closes. `order` is secret. */
export type Schedule = { order: number[]; calmRounds: number; warningRounds: number };

const closingRound = ({ calmRounds, warningRounds }: Schedule, stage: number) =>
  (stage + 1) * (calmRounds + warningRounds);

/** All that anyone may know of the zones at the start of a round. */
export function zonesAt(schedule: Schedule, round: number): Zone[] {
  return ZONES.map((id) => {
    const left = closingRound(schedule, schedule.order.indexOf(id)) - round;
    if (left <= 0) return { id, status: "closed", closesIn: null, damage: ZONE_DAMAGE * (1 - left) };
    if (left <= schedule.warningRounds) return { id, status: "warned", closesIn: left, damage: 0 };
    return { id, status: "open", closesIn: null, damage: 0 };
  });
}

/** The rounds after which sudden death has felled even a bot in full health. */
export function longestMatch(schedule: Schedule): number {
  let rounds = 0;
  for (let health = MAX_HEALTH; health > 0; health -= ZONE_DAMAGE * rounds) rounds++;
  return closingRound(schedule, ZONES.length - 1) + rounds;
}
