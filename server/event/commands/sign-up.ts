import { Refusal } from "../../../shared/errors.ts";
import { hashOf } from "../../../shared/hash.ts";
import { quote } from "../../../shared/input.ts";
import { cleanName, nameKey } from "../../../shared/names.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Hello } from "../lobby/bot-endpoint.ts";
import { botKey } from "../lobby/lobby.ts";
import type { Parts } from "../parts.ts";
import { enrol, issueToken } from "./enrolment.ts";

type SignedUp = { entrant: Entrant; token: string };

export async function join(parts: Parts, text: string, code: string | undefined, address: string) {
  const signUp = await checkNewcomer(parts, text, code, address);
  const { entrant, token } = parts.scheduler.commit(signUp);
  return { name: entrant.name, token };
}

/** A bot's hello. From now on, it is the entrant's bot for that game. */
export async function admitBot(parts: Parts, { name, game, token, code, nonce }: Hello, address: string) {
  parts.catalog.pack(game);
  const signUp = await (token === undefined
    ? checkNewcomer(parts, name, code, address)
    : checkToken(parts, name, token, address));
  return parts.scheduler.commit(() => {
    const { entrant, token } = signUp();
    const bot = botKey(entrant.id, game);
    if (entrant.bots.get(game) !== null) parts.tempos.renew(bot);
    // A program keeps its nonce for as long as it runs.
    parts.tempos.arrive(bot, nonce ? hashOf(nonce) : undefined);
    parts.store.entrants.setBot(entrant, game, null);
    return { id: entrant.id, name: entrant.name, token };
  });
}

/** Resolves, once the join code has passed, to the write that enters the name. */
async function checkNewcomer(parts: Parts, text: string, code: string | undefined, address: string) {
  const name = cleanName(text);
  await parts.authenticator.checkCode(code, address);
  return (): SignedUp => {
    const known = parts.store.entrants.named(name);
    if (known?.claimed) {
      // A bot's saved token goes by the name that it last connected under.
      const hint = known.nameKeys.length > 1 ? " If you were renamed to it, connect once under your old name." : "";
      throw new Refusal(
        "name-taken",
        `The name ${quote(known.name)} is taken: choose another, or give its token.${hint}`,
      );
    }
    const entrant = known ?? enrol(parts, [name])[0]!;
    return { entrant, token: issueToken(parts, entrant) };
  };
}

/** The token decides who it is, under any name that it has had. With another's name, it is a mix-up. */
async function checkToken({ store, authenticator }: Parts, name: string, token: string, address: string) {
  const caller = await authenticator.identify(token, address);
  if (caller.role !== "entrant") throw new Refusal("bad-token", `That token is the ${caller.role}'s, not a bot's.`);
  const { entrant } = caller;
  if (store.entrants.named(name) && !entrant.nameKeys.includes(nameKey(name))) {
    throw new Refusal("bad-token", `That token is for ${quote(entrant.name)}, not ${quote(name)}.`);
  }
  return (): SignedUp => ({ entrant, token });
}
