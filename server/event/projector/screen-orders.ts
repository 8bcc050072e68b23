import type { ScreenRequest } from "../../../shared/event/screen.ts";
import type { Store } from "../../store/store.ts";

/** What the organiser has put on the projector. `endsAt` is by the calendar, as it must outlast a restart. */
type ScreenOrders = {
  pin: NonNullable<ScreenRequest["pin"]> | null;
  message: string | null;
  countdown: { label: string; endsAt: number } | null;
};

const KEY = "screen";

export const screenOrders = (store: Store) =>
  store.savedSetting<ScreenOrders>(KEY) ?? { pin: null, message: null, countdown: null };

export function changeScreenOrders(store: Store, changes: Partial<ScreenOrders>): void {
  store.saveSetting(KEY, { ...screenOrders(store), ...changes });
}

export function unpinMatch(store: Store, id: string): void {
  const { pin } = screenOrders(store);
  if (pin?.kind === "match" && pin.match === id) changeScreenOrders(store, { pin: null });
}
