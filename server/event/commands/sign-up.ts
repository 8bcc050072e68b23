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
    const bot = botKey(entrant.id, game);
    // A program keeps its nonce for as long as it runs.
    const fingerprint = nonce ? hashOf(nonce) : undefined;
    if (fingerprint) admitProgram(parts, entrant, game, fingerprint);
    if (entrant.bots.get(game) !== null) parts.tempos.renew(bot);
    parts.tempos.arrive(bot, fingerprint);
    parts.store.entrants.setBot(entrant, game, null);
    return { id: entrant.id, name: entrant.name, token };
  });
}

/** Refuses one that was running before the entrant's last submission, which was meant to take its place. */
function admitProgram({ store }: Parts, entrant: Entrant, game: string, fingerprint: string): void {
  const bot = botKey(entrant.id, game);
  const version = store.submissions.lastVersion(entrant, game)?.version ?? 0;
  if ((store.programs.versionBefore(bot, fingerprint) ?? version) < version) throw replacedBy(version, entrant.name);
  store.programs.save(bot, fingerprint, version);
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
