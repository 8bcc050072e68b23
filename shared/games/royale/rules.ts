import type { ActionFault, Step } from "../game.ts";
import { COOLDOWN, canHit, MAX_HEALTH, MEDKIT_HEALTH, MEDKIT_ROUNDS, RANGE, seesBot, shotDamage } from "./combat.ts";
import { type Cell, distance, isOpen, isSameCell, STEPS } from "./hex.ts";
import { zonesAt } from "./schedule.ts";
import type { Action, Event, Fighter, Zone } from "./schemas.ts";
import { aliveIn, type State } from "./state.ts";

type Round = {
  state: State;
  actions: readonly (Action | null)[];
  /** Those in the match at the round's start. No one leaves before `fall`, so that all act at once. */
  alive: Fighter[];
  shots: { shooter: Fighter; target: Fighter }[];
  events: Event[];
  faults: ActionFault[];
};

const STAGES = [aim, move, fire, burn, fall, heal, closeIn];

export function playRound(state: State, actions: readonly (Action | null)[]): Step<Event> {
  state.fighters = state.fighters.map((fighter) => ({ ...fighter }));
  const round: Round = { state, actions, alive: aliveIn(state), shots: [], events: [], faults: [] };
  for (const stage of STAGES) stage(round);
  return { events: round.events, faults: round.faults };
}

function tell({ events }: Round, type: Event["type"], fields: Partial<Event>): void {
  events.push({ type, seat: null, by: [], amount: 0, zone: null, cause: null, ...fields });
}

const zoneAt = ({ arena, zones }: State, { x, y }: Cell): Zone => zones[arena.zoneOf[y]![x]!]!;

function aim({ state, actions, alive, shots, faults }: Round): void {
  for (const shooter of alive) {
    const action = actions[shooter.seat];
    if (!action || typeof action === "string") continue;
    const target = alive.find(({ seat }) => seat === action.shoot);
    const hindrance = hindranceTo(state, shooter, target);
    if (hindrance === null) shots.push({ shooter, target: target! });
    else
      faults.push({ seat: shooter.seat, kind: "skipped", message: `no shot at seat ${action.shoot}: ${hindrance}.` });
  }
}

/** Says nothing that the shooter's view did not. */
function hindranceTo({ arena }: State, shooter: Fighter, target: Fighter | undefined): string | null {
  if (target === shooter) return "that is your own seat";
  if (shooter.cooldown > 0) return `your cooldown is ${shooter.cooldown}, and must be 0`;
  if (!target || !seesBot(arena.terrain, shooter, target)) return "it is not among the others that you see";
  const cells = distance(shooter, target);
  return cells > RANGE ? `it is ${cells} cells away, and a shot carries ${RANGE}` : null;
}

function move({ state, actions, alive }: Round): void {
  for (const fighter of alive) {
    const action = actions[fighter.seat];
    if (typeof action !== "string" || action === "WAIT") continue;
    const x = fighter.x + STEPS[action].x;
    const y = fighter.y + STEPS[action].y;
    if (isOpen(state.arena.terrain, x, y)) Object.assign(fighter, { x, y });
  }
}

/** Shots land after moves, so a step behind a wall or out of range dodges one. */
function fire(round: Round): void {
  const { state, alive, shots } = round;
  for (const fighter of alive) fighter.cooldown = Math.max(0, fighter.cooldown - 1);
  for (const { shooter, target } of shots) {
    const amount = canHit(state.arena.terrain, shooter, target) ? shotDamage(distance(shooter, target)) : 0;
    shooter.cooldown = COOLDOWN;
    target.health -= amount;
    tell(round, amount > 0 ? "hit" : "miss", { seat: target.seat, by: [shooter.seat], amount });
  }
  state.shooters = shots.map(({ shooter }) => shooter.seat);
}

function burn({ state, alive }: Round): void {
  for (const fighter of alive) fighter.health -= zoneAt(state, fighter).damage;
}

/** Of those that fall in one round, the one furthest below zero fell first. */
function fall(round: Round): void {
  const { state, alive, events } = round;
  const falling = alive.filter(({ health }) => health <= 0).sort((a, b) => a.health - b.health);
  for (const depth of new Set(falling.map(({ health }) => health))) {
    state.fallen.push(falling.filter(({ health }) => health === depth).map(({ seat }) => seat));
  }
  for (const fighter of falling) {
    const { seat, x, y } = fighter;
    const by = events.flatMap((event) => (event.type === "hit" && event.seat === seat ? event.by : []));
    for (const shooter of by) state.fighters[shooter]!.knockouts++;
    const isLast = state.zones.every(({ status }) => status === "closed");
    fighter.out = by.length > 0 ? "shot" : isLast ? "sudden-death" : "zone";
    fighter.health = fighter.cooldown = 0;
    dropMedkit(state, { x, y });
    tell(round, "out", { seat, by, cause: fighter.out });
  }
}

function dropMedkit(state: State, cell: Cell): void {
  if (zoneAt(state, cell).status === "closed" || state.medkits.some((medkit) => isSameCell(medkit, cell))) return;
  state.medkits = [...state.medkits, cell];
}

/** Bots that reach a medkit together each get all of it. */
function heal(round: Round): void {
  const { state } = round;
  const takers = round.alive.filter(
    (fighter) => !fighter.out && fighter.health < MAX_HEALTH && state.medkits.some((kit) => isSameCell(kit, fighter)),
  );
  for (const fighter of takers) {
    const amount = Math.min(MEDKIT_HEALTH, MAX_HEALTH - fighter.health);
    fighter.health += amount;
    state.medkits = state.medkits.filter((medkit) => !isSameCell(medkit, fighter));
    tell(round, "heal", { seat: fighter.seat, amount });
  }
}

/** A zone that closes loses its medkits, so nothing delays the end of sudden death. */
function closeIn(round: Round): void {
  const { state } = round;
  const before = state.zones;
  state.zones = zonesAt(state.schedule, ++state.round);
  for (const { id, status } of state.zones) {
    if (status === "open" || status === before[id]!.status) continue;
    state.medkits = state.medkits.filter((medkit) => zoneAt(state, medkit).status !== "closed");
    tell(round, status, { zone: id, cause: id === state.schedule.order.at(-1) ? "sudden-death" : "zone" });
  }
  if (state.round % MEDKIT_ROUNDS === 0) for (const centre of state.arena.centres) dropMedkit(state, centre);
}
