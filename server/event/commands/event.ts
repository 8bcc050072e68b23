import { InputError, Refusal } from "../../../shared/errors.ts";
import { inUtc } from "../../../shared/event/moment.ts";
import type { ScreenRequest } from "../../../shared/event/screen.ts";
import type { Parts } from "../parts.ts";
import { changeScreenOrders } from "../projector/screen-orders.ts";
import { entrantsOf } from "../tournaments/tournament.ts";
import { giveLinks } from "./enrolment.ts";

/** A new tick also applies to the event's game's matches in play. */
export function changeSettings(parts: Parts, request: unknown): void {
  const { store, catalog, settings, matches, jails } = parts;
  const before = settings.now;
  settings.update(request);
  const lack = settings.now.pythonInJail && !before.pythonInJail && jails.whyNot("python");
  if (lack) throw new InputError(lack);
  if (settings.now.signUp !== before.signUp) giveLinks(parts, store.entrants.list());
  const { game, tickMs, dueAt } = settings.now;
  if (dueAt !== before.dueAt) {
    const reason = dueAt ? `Hand-ins are due at ${inUtc(dueAt)}.` : "Nothing is due.";
    store.rulings.add({ kind: "due-date", subject: "", reason });
  }
  if (tickMs === before.tickMs) return;
  const pace = { tickMs: tickMs ?? catalog.game(game).clock.tickMs };
  for (const match of matches.paced()) if (match.game === game) matches.setPace(match, pace);
}

/** `--game` counts when it is new or has changed, so that the same command again does not undo what the console set. */
export function startWithGame(parts: Parts, name: string | undefined): void {
  const { store, catalog, settings } = parts;
  const game = name === undefined ? null : catalog.game(name).name;
  // Older formats kept no flag. It is then taken to be unchanged, if a change would wipe the event's terms.
  const last = store.setting("gameFlag", () => (settings.hasTerms ? game : null));
  if (game === null || game === last) return;
  store.saveSetting("gameFlag", game);
  changeSettings(parts, { game });
}

/** Pins something on the projector, puts up a message or a countdown, or takes any of them down. */
export function directScreen({ store, matches, tournaments }: Parts, { pin, message, countdown }: ScreenRequest): void {
  if (pin?.kind === "match" && matches.find(pin.match).status === "void") {
    throw new Refusal("not-now", "That match is void, so it cannot be pinned.");
  }
  if (pin?.kind === "bracket" && tournaments.list().every(({ status }) => status === "cancelled")) {
    throw new Refusal("not-now", "There is no tournament, so there is no bracket to pin.");
  }
  if (pin?.kind === "podium" && !tournaments.list().some(({ status }) => status === "finished")) {
    throw new Refusal("not-now", "No tournament has finished, so there is no podium to pin.");
  }
  changeScreenOrders(store, {
    ...(pin !== undefined && { pin }),
    ...(message !== undefined && { message }),
    ...(countdown !== undefined && {
      countdown: countdown && { label: countdown.label ?? "", endsAt: Date.now() + countdown.leftMs },
    }),
  });
}

export function stepEvent({ running }: Parts): void {
  for (const { hosted } of running.list()) hosted.step();
}

/** Play goes on without the bots that it has been waiting for. */
export function goOn({ tournaments, outage, queue }: Parts): void {
  for (const match of queue.waiting()) queue.giveUpOn(match);
  for (const tournament of tournaments.playable()) {
    const due = entrantsOf(tournament.released());
    queue.giveUpOn({ ...tournament.record, players: tournament.playersOf(due) });
  }
  outage.end();
}
