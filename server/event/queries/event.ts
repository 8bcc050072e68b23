import type { ScreenView } from "../../../shared/event/screen.ts";
import type { EventView, HelpRow, LadderRow } from "../../../shared/event/views.ts";
import type { Caller } from "../access/authenticator.ts";
import { clearanceOf } from "../access/disclosure.ts";
import { ladderOf } from "../matches/ratings.ts";
import type { Parts } from "../parts.ts";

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

export const ladder = ({ store, catalog }: Parts, game: string): LadderRow[] =>
  ladderOf(store, catalog.game(game).name);

export const helpBoard = ({ helpBoard }: Parts): HelpRow[] => helpBoard.rows();

/** Asking is also how a projector shows that it is there. */
export function screen({ projector, disclosure }: Parts, { role }: Caller): ScreenView {
  if (role === "screen") projector.see();
  return { due: projector.due().map((match) => disclosure.view(match, "screen")), present: projector.isPresent };
}
