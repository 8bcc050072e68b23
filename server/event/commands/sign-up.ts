import { Refusal } from "../../../shared/errors.ts";
import { tokenIn } from "../../../shared/event/links.ts";
import { hashOf } from "../../../shared/hash.ts";
import { quote } from "../../../shared/input.ts";
import { cleanName, nameKey } from "../../../shared/names.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Hello } from "../lobby/bot-endpoint.ts";
import { botKey, replacedBy } from "../lobby/lobby.ts";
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
    : checkToken(parts, name, tokenIn(token), address));
  return parts.scheduler.commit(() => {
    const { entrant, token } = signUp();
    // A program keeps its nonce for as long as it runs.
    admitProgram(parts, entrant, game, nonce ? hashOf(nonce) : undefined);
    return { id: entrant.id, name: entrant.name, token };
  });
}

/** One that was running before the entrant's last submission does not take its place again. */
function admitProgram(parts: Parts, entrant: Entrant, game: string, fingerprint: string | undefined): void {
  const { store, tempos, handovers } = parts;
  const bot = botKey(entrant.id, game);
  const version = store.submissions.lastVersion(entrant, game)?.version ?? 0;
  if (fingerprint && (store.programs.versionBefore(bot, fingerprint) ?? version) < version) {
    // A tournament may still need it, unless a newer program has taken over.
    const mayPlayOn = entrant.bots.get(game) !== null && handovers.isNeeded(entrant, game);
    if (!mayPlayOn) throw replacedBy(version, entrant.name);
    handovers.begin(entrant, game);
    return;
  }
  if (fingerprint) store.programs.save(bot, fingerprint, version);
  if (entrant.bots.get(game) !== null) tempos.renew(bot);
  tempos.arrive(bot, fingerprint);
  store.entrants.setBot(entrant, game, null);
}

/** Resolves, once the join code has passed, to the write that enters the name. */
async function checkNewcomer(parts: Parts, text: string, code: string | undefined, address: string) {
  checkOpen(parts);
  const name = cleanName(text);
  await parts.authenticator.checkCode(code, address);
  return (): SignedUp => {
    // The organiser may have closed it while the code waited its turn.
    checkOpen(parts);
    const known = parts.store.entrants.named(name);
    if (known) checkFree(parts, known);
    const entrant = known ?? enrol(parts, [name])[0]!;
    return { entrant, token: issueToken(parts, entrant) };
  };
}

function checkOpen({ settings }: Parts): void {
  if (settings.now.signUp === "open") return;
  throw new Refusal(
    "forbidden",
    "Sign-up is closed to the roster: use your private link from the organiser. Open it in a browser, or give it as the token (--token).",
  );
}

/** A name from a roster goes to the first who comes under it, unless it has a link. */
function checkFree({ store }: Parts, { id, name, nameKeys }: Entrant): void {
  const { ownHash, link } = store.tokens.of(id);
  if (!ownHash && !link) return;
  const proof = link ? "use its private link" : "give its token";
  // A bot's saved token goes by the name that it last connected under.
  const hint = nameKeys.length > 1 ? " If you were renamed to it, connect once under your old name." : "";
  throw new Refusal("name-taken", `The name ${quote(name)} is taken: choose another, or ${proof}.${hint}`);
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
