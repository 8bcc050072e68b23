import type { HandInView } from "../../../shared/event/hand-ins.ts";
import { formatMoment } from "../../../shared/event/moment.ts";
import { ask } from "./api.ts";

/** For those who never open a page. Nothing without a due date, or from a server that is too old to have one. */
export async function dueTimeInWords(server: string, game: string, token: string): Promise<string | undefined> {
  const handIn = await ask<HandInView>(server, `me/${game}/hand-in`, token).catch(() => undefined);
  if (!handIn?.dueAt) return undefined;
  const { dueAt, counts, bot } = handIn;
  const standing = counts ? `Version ${counts.version} counts.` : "You have no hand-in that counts.";
  const warning = bot === "remote" ? " A connected bot is no hand-in: use ringside submit." : "";
  return `Your due time is ${formatMoment(dueAt)}. ${standing}${warning}`;
}
