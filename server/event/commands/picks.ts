import { InputError, Refusal } from "../../../shared/errors.ts";
import { PICK_LIMIT, PICKER_LIMIT } from "../../../shared/event/pick-limits.ts";
import type { Picker } from "../../store/picks.ts";
import type { Parts } from "../parts.ts";
import { newNickname } from "../picks/nicknames.ts";

/** `picker` is a key that the browser has made up and keeps. A `seat` of `null` takes the pick back. */
type PickRequest = { picker: string; fixture: string; seat: number | null };

export function pick(parts: Parts, id: string, { picker: key, fixture, seat }: PickRequest, address: string): void {
  const { store, settings, tournaments, picks } = parts;
  if (!settings.now.picks) throw new Refusal("not-now", "The organiser has switched picks off.");
  const tournament = tournaments.find(id);
  const entry = picks.entry(tournament, fixture);
  if (picks.hasBegun(tournament, fixture)) throw new Refusal("not-now", "Too late: that match has begun.");
  if (!entry || !picks.isOpen(tournament, entry)) throw new Refusal("not-now", "That match cannot be picked.");
  if (seat !== null && seat >= entry.players.length) {
    throw new InputError(`That match has no seat ${seat}: its seats are 0 to ${entry.players.length - 1}.`);
  }
  const known = store.picks.withKey(key);
  if (!known && seat === null) return;
  const picker = known ?? admit(parts, key, address);
  const made = store.picks.of(picker, id);
  if (seat !== null && !made.has(fixture) && made.size >= PICK_LIMIT) {
    throw new Refusal("too-many", `You have made your ${PICK_LIMIT} picks for this tournament.`);
  }
  store.picks.set(picker, id, fixture, seat);
}

/** Its picks go with it, or one browser could pick a match again and again. */
export function leavePicks({ store }: Parts, key: string): void {
  const picker = store.picks.withKey(key);
  if (picker) store.picks.erase(picker);
}

function admit({ store, settings }: Parts, key: string, address: string): Picker {
  const pickers = store.picks.pickers();
  const { pickersPerAddress } = settings.now;
  if (pickers.length >= PICKER_LIMIT) {
    throw new Refusal("too-many", `This event has its limit of ${PICKER_LIMIT} pickers.`);
  }
  if (pickers.filter((picker) => picker.address === address).length >= pickersPerAddress) {
    throw new Refusal(
      "too-many",
      `Your network address has reached its limit on pickers, which is ${pickersPerAddress}. The organiser can raise it.`,
    );
  }
  return store.picks.add(key, newNickname(new Set(pickers.map(({ nickname }) => nickname))), address);
}
