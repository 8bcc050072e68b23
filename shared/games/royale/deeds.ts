import type { Deed, Step } from "../game.ts";
import { isSameCell } from "./hex.ts";
import { playRound } from "./rules.ts";
import type { Action, Event, Fighter } from "./schemas.ts";
import { aliveIn, type State } from "./state.ts";

type Told = Pick<Deed, "order" | "outcome" | "words">;

const named = (seat: number) => ({ piece: seat, name: `seat ${seat}` });

/** A fighter's id is its seat. */
export function playRoundWithDeeds(state: State, actions: readonly (Action | null)[]): Step<Event> & { deeds: Deed[] } {
  const [before, { zones, arena }] = [aliveIn(state), state];
  const step = playRound(state, actions);
  const deeds = before.flatMap((was) => {
    const { seat } = was;
    const now = state.fighters[seat]!;
    const action = actions[seat];
    const burn = zones[arena.zoneOf[now.y]![now.x]!]!.damage;
    const told = [...(action ? [outcomeOf(action, was, now, step)] : []), ...sufferingsOf(seat, burn, step.events)];
    return told.map((one) => ({ piece: seat, seat, ...one }));
  });
  return { ...step, deeds };
}

function outcomeOf(action: Action, was: Fighter, now: Fighter, { events, faults }: Step<Event>): Told {
  const here = `(${now.x}, ${now.y})`;
  if (action === "WAIT") return { order: action, outcome: "done", words: [`stayed at ${here}`] };
  if (typeof action === "string") {
    if (isSameCell(was, now))
      return { order: action, outcome: "done", words: [`bumped into a wall, and stayed at ${here}`] };
    return { order: action, outcome: "done", words: [`moved to ${here}`] };
  }
  const order = `shoot ${action.shoot}`;
  const shot = events.find(({ type, by }) => (type === "hit" || type === "miss") && by[0] === was.seat);
  if (!shot) return { order, outcome: "skipped", words: [faults!.find(({ seat }) => seat === was.seat)!.message] };
  const target = named(action.shoot);
  const words = shot.type === "hit" ? ["hit ", target, ` for ${shot.amount}`] : ["missed, as ", target, " dodged"];
  return { order, outcome: "done", words };
}

function sufferingsOf(seat: number, burn: number, events: Event[]): Told[] {
  const own = (wanted: Event["type"]) => events.filter((event) => event.type === wanted && event.seat === seat);
  return [
    ...own("miss").map(({ by }) => ["dodged a shot of ", named(by[0]!)]),
    ...own("hit").map(({ by, amount }) => ["hit by ", named(by[0]!), ` for ${amount}`]),
    ...(burn > 0 ? [[`burnt by the closed zone for ${burn}`]] : []),
    ...own("heal").map(({ amount }) => [`healed by ${amount}`]),
    ...own("out").map(() => ["fell"]),
  ].map((words) => ({ outcome: "suffered", words }));
}
