import { COOLDOWN, canHit, RANGE, seesBot, shotDamage } from "./combat.ts";
import { distance, type Grid } from "./hex.ts";
import { type Round, tell } from "./round.ts";
import type { Fighter } from "./schemas.ts";

export function aim({ state, actions, alive, shots, faults }: Round): void {
  const { terrain } = state.arena;
  for (const shooter of alive) {
    const action = actions[shooter.seat];
    if (!action || typeof action === "string") continue;
    const target = alive.find(({ seat }) => seat === action.shoot);
    const hindrance = hindranceTo(terrain, shooter, target);
    const message = `no shot at seat ${action.shoot}: ${hindrance}; "targets" lists the seats that you may shoot.`;
    if (hindrance) faults.push({ seat: shooter.seat, kind: "skipped", message });
    else shots.push({ shooter, target: target!, isAmbush: !seesBot(terrain, target!, shooter) });
  }
}

/** Says nothing that the shooter's view did not. */
function hindranceTo(terrain: Grid, shooter: Fighter, target: Fighter | undefined): string | null {
  if (target === shooter) return "that is your own seat";
  if (shooter.cooldown > 0) return `your cooldown is ${shooter.cooldown}, and must be 0`;
  if (!target || !seesBot(terrain, shooter, target)) return "you do not see it";
  const cells = distance(shooter, target);
  return cells > RANGE ? `it is ${cells} cells away, and a shot carries ${RANGE}` : null;
}

/** Shots land after moves, so a step behind a wall or out of range dodges one. */
export function fire(round: Round): void {
  const { state, alive, shots } = round;
  for (const fighter of alive) fighter.cooldown = Math.max(0, fighter.cooldown - 1);
  for (const { shooter, target, isAmbush } of shots) {
    const amount = canHit(state.arena.terrain, shooter, target) ? shotDamage(distance(shooter, target), isAmbush) : 0;
    shooter.cooldown = COOLDOWN;
    shooter.dealt += amount;
    target.health -= amount;
    tell(round, amount > 0 ? "hit" : "miss", { seat: target.seat, by: [shooter.seat], amount });
  }
  state.shooters = shots.map(({ shooter }) => shooter.seat);
}
