import type { Step } from "../game.ts";
import { KNOCKOUT_HEALTH, MAX_HEALTH, MEDKIT_HEALTH, MEDKIT_ROUNDS } from "./combat.ts";
import { isOpen, isSameCell, STEPS } from "./hex.ts";
import { type Round, tell, zoneAt } from "./round.ts";
import { zonesAt } from "./schedule.ts";
import type { Action, Event, Fighter } from "./schemas.ts";
import { aim, fire } from "./shooting.ts";
import { aliveIn, type State } from "./state.ts";

const STAGES = [aim, move, fire, burn, fall, reward, takeMedkits, closeIn, restock];

export function playRound(state: State, actions: readonly (Action | null)[]): Step<Event> {
  state.fighters = state.fighters.map((fighter) => ({ ...fighter }));
  const round: Round = { state, actions, alive: aliveIn(state), shots: [], events: [], faults: [] };
  for (const stage of STAGES) stage(round);
  return { events: round.events, faults: round.faults };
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

function burn({ state, alive }: Round): void {
  for (const fighter of alive) fighter.health -= zoneAt(state, fighter).damage;
}

/** Of those that fall in one round, the one furthest below zero fell first, and then the one that dealt less. */
const fellFirst = (a: Fighter, b: Fighter) => a.health - b.health || a.dealt - b.dealt;

function fall(round: Round): void {
  const { state, alive, events } = round;
  const falling = alive.filter(({ health }) => health <= 0).sort(fellFirst);
  falling.forEach((fighter, place) => {
    if (place === 0 || fellFirst(falling[place - 1]!, fighter) !== 0) state.fallen.push([]);
    state.fallen.at(-1)!.push(fighter.seat);
  });
  for (const fighter of falling) {
    const { seat } = fighter;
    const by = events.flatMap((event) => (event.type === "hit" && event.seat === seat ? event.by : []));
    const isLast = state.zones.every(({ status }) => status === "closed");
    fighter.out = by.length > 0 ? "shot" : isLast ? "sudden-death" : "zone";
    fighter.health = fighter.cooldown = 0;
    tell(round, "out", { seat, by, cause: fighter.out });
  }
}

function reward(round: Round): void {
  for (const seat of round.events.flatMap(({ type, by }) => (type === "out" ? by : []))) {
    const shooter = round.state.fighters[seat]!;
    shooter.knockouts++;
    heal(round, shooter, KNOCKOUT_HEALTH);
  }
}

/** Bots that reach a medkit together each get all of it. One that needs none leaves it. */
function takeMedkits(round: Round): void {
  const { state, alive } = round;
  const healed = alive.filter(
    (fighter) => state.medkits.some((medkit) => isSameCell(medkit, fighter)) && heal(round, fighter, MEDKIT_HEALTH),
  );
  state.medkits = state.medkits.filter((medkit) => !healed.some((fighter) => isSameCell(medkit, fighter)));
}

/** Returns whether it helped. Nothing heals in a closed zone, so nothing delays the end of sudden death. */
function heal(round: Round, fighter: Fighter, most: number): boolean {
  const amount = Math.min(most, MAX_HEALTH - fighter.health);
  if (amount === 0 || fighter.out || zoneAt(round.state, fighter).status === "closed") return false;
  fighter.health += amount;
  tell(round, "heal", { seat: fighter.seat, amount });
  return true;
}

function closeIn(round: Round): void {
  const { state } = round;
  const before = state.zones;
  state.zones = zonesAt(state.schedule, ++state.round);
  for (const { id, status } of state.zones) {
    if (status === "open" || status === before[id]!.status) continue;
    tell(round, status, { zone: id, cause: id === state.schedule.order.at(-1) ? "sudden-death" : "zone" });
  }
}

function restock({ state }: Round): void {
  const stock = state.round % MEDKIT_ROUNDS === 0 ? state.arena.centres : state.medkits;
  state.medkits = stock.filter((medkit) => zoneAt(state, medkit).status !== "closed");
}
