import { InputError, Refusal } from "../../../shared/errors.ts";
import { inUtc } from "../../../shared/event/moment.ts";
import type { Parts } from "../parts.ts";

/** Gives an entrant a due time of its own, in place of any that it had. */
export function giveExtension({ store, settings, players }: Parts, name: string, until: string): void {
  const entrant = players.entrantNamed(name);
  const { dueAt } = settings.now;
  if (!dueAt) throw new Refusal("not-now", "The event has no due date to extend.");
  if (until <= dueAt) throw new InputError(`Hand-ins are due at ${inUtc(dueAt)}, and an extension must end later.`);
  store.extensions.set(entrant, until);
  store.rulings.add({ kind: "extension", subject: entrant.name, reason: `It ends at ${inUtc(until)}.` });
}

export function takeBackExtension({ store, players }: Parts, name: string): void {
  const entrant = players.entrantNamed(name);
  if (!store.extensions.of(entrant)) return;
  store.extensions.remove(entrant);
  store.rulings.add({ kind: "extension", subject: entrant.name, reason: "It was taken back." });
}
