import { InputError, Refusal } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { cleanName } from "../../../shared/names.ts";
import type { BotSource } from "../../match/bot-source.ts";
import { fingerprintOf } from "../../match/fingerprint.ts";
import type { Entrant } from "../../store/entrants.ts";
import { removed } from "../access/authenticator.ts";
import { botKey } from "../lobby/lobby.ts";
import { checkFit, formerOwnerOf } from "../names.ts";
import type { Parts } from "../parts.ts";
import { withdraw } from "../rulings/removal.ts";
import { enrol, issueToken } from "./enrolment.ts";

/**
 * Has the organiser's own copies play for these names until the server stops, and enters those that nobody has had.
 * The same flags come again at a restart, so they follow a rename and undo no removal. Gives warnings.
 */
export function hostBots(parts: Parts, copies: readonly { name: string; copy: BotSource }[]): string[] {
  const { store, players } = parts;
  const hosted = new Set<Entrant>();
  return copies.flatMap(({ name, copy }) => {
    const entrant = store.entrants.everNamed(name) ?? enrol(parts, [name])[0]!;
    if (hosted.has(entrant)) throw new InputError(`--bot names ${entrant.name} twice.`);
    hosted.add(entrant);
    parts.tempos.arrive(botKey(entrant.id, parts.settings.now.game), fingerprintOf(copy));
    store.db.afterCommit(() => players.host(entrant, copy));
    if (entrant.removed)
      return `${entrant.name} was removed from this event, so its --bot does not play. A roster can enter it again.`;
    const former = formerOwnerOf(parts, entrant, name);
    return former
      ? `The --bot for ${name} plays for ${quote(entrant.name)}, although ${quote(former.name)} once had that name.`
      : [];
  });
}

/** Gives the new name, as it is shown. */
export function renameEntrant(parts: Parts, oldName: string, text: string): string {
  const { store, players } = parts;
  const entrant = players.entrantNamed(oldName);
  const name = cleanName(text);
  checkFit(parts, name);
  if ((store.entrants.named(name) ?? entrant) !== entrant) {
    throw new Refusal("name-taken", `The name ${quote(name)} is taken.`);
  }
  store.rulings.add({ kind: "rename", subject: name, reason: `It was ${entrant.name}.` });
  store.entrants.rename(entrant, name);
  return name;
}

export function removeEntrant(parts: Parts, name: string): { name: string } {
  const entrant = parts.players.entrantNamed(name);
  parts.store.entrants.remove(entrant);
  parts.store.rulings.add({ kind: "remove", subject: entrant.name, reason: "" });
  disconnect(parts, entrant, removed(entrant));
  withdraw(parts, entrant);
  return { name: entrant.name };
}

export function reissueToken(parts: Parts, name: string): { name: string; token: string } {
  const entrant = parts.players.entrantNamed(name);
  parts.store.rulings.add({ kind: "reissue", subject: entrant.name, reason: "" });
  disconnect(parts, entrant, new Refusal("bad-token", `The organiser issued ${entrant.name} a new token.`));
  return { name: entrant.name, token: issueToken(parts, entrant) };
}

function disconnect({ store, lobby }: Parts, entrant: Entrant, refusal: Refusal): void {
  store.db.afterCommit(() => {
    for (const game of entrant.bots.keys()) lobby.turnAway(botKey(entrant.id, game), refusal);
  });
}
