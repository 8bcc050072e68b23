import type { Pin, ScreenView } from "../../../shared/event/screen.ts";
import type { EventView, HelpRow, LadderRow } from "../../../shared/event/views.ts";
import type { Caller } from "../access/authenticator.ts";
import { clearanceOf } from "../access/disclosure.ts";
import { ladderOf } from "../ladder/ratings.ts";
import type { Parts } from "../parts.ts";
import { screenOrders } from "../projector/screen-orders.ts";

export function event(parts: Parts, { role }: Caller): Omit<EventView, "addresses"> {
  const { settings, pauses, outage } = parts;
  const { joinCode, screenToken } = parts.authenticator;
  const clearance = clearanceOf(role);
  return {
    ...settings.now,
    map: settings.now.map?.name ?? null,
    needsCode: joinCode !== undefined,
    jail: { java: !parts.jails.whyNot("java"), python: !parts.jails.whyNot("python") },
    pause: pauses.ofEvent() ?? outage.notice,
    ...(clearance !== "public" && { joinCode }),
    ...(clearance === "organiser" && { screenToken }),
  };
}

export const ladder = (parts: Parts, game: string): LadderRow[] => ladderOf(parts, parts.catalog.game(game).name);

export const helpBoard = ({ helpBoard }: Parts): HelpRow[] => helpBoard.rows();

/** A countdown stays at zero for this long, and then takes itself down. */
const TIME_UP_MS = 30_000;

/** Asking is also how a projector shows that it is there, and says what it has `on`. */
export function screen(parts: Parts, { role }: Caller, on?: string): ScreenView {
  const { store, projector, disclosure } = parts;
  if (role === "screen") projector.see(on);
  const { message, countdown } = screenOrders(store);
  const leftMs = countdown ? countdown.endsAt - Date.now() : -TIME_UP_MS;
  const due = projector.due();
  return {
    due: due.map((match) => disclosure.view(match, "screen")),
    present: projector.isPresent,
    stuck: projector.isStuck,
    startsInMs: projector.startsInMs,
    takesPicks: due.length > 0 && projector.takesPicks(due[0]!),
    pin: pinOf(parts),
    message,
    countdown: countdown && leftMs > -TIME_UP_MS ? { label: countdown.label, leftMs: Math.max(0, leftMs) } : null,
  };
}

function pinOf({ store, disclosure }: Parts): Pin | null {
  const { pin } = screenOrders(store);
  if (pin?.kind !== "match") return pin;
  // An old exhibition or trial may have been erased.
  const match = store.matches.get(pin.match);
  return match ? { kind: "match", match: disclosure.view(match, "screen") } : null;
}
