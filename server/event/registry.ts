import { Refusal } from "../../shared/errors.ts";
import { quote } from "../../shared/input.ts";
import { cleanName, nameKey } from "../../shared/names.ts";
import { ENTRANT_LIMIT } from "../../shared/tournament/spec.ts";
import type { Catalog } from "../games/catalog.ts";
import { newToken } from "../secrets.ts";
import type { Entrant } from "../store/entrants.ts";
import type { Store } from "../store/store.ts";
import { type Authenticator, removed } from "./access/authenticator.ts";
import type { Hello } from "./lobby/bot-endpoint.ts";
import { botKey, type Lobby } from "./lobby/lobby.ts";

/** Who is entered: joining, names and tokens. */
export class Registry {
  readonly #store: Store;
  readonly #catalog: Catalog;
  readonly #authenticator: Authenticator;
  readonly #lobby: Lobby;

  constructor(store: Store, catalog: Catalog, authenticator: Authenticator, lobby: Lobby) {
    this.#store = store;
    this.#catalog = catalog;
    this.#authenticator = authenticator;
    this.#lobby = lobby;
  }

  find(name: string): Entrant {
    const entrant = this.#store.entrants.named(name);
    if (!entrant) throw new Refusal("not-found", `There is no entrant named ${quote(name)}.`);
    return entrant;
  }

  /** A bot's hello. From now on, it is the entrant's bot for that game. */
  async admit({ name, game, token, code }: Hello, address: string): Promise<Entrant & { token: string }> {
    this.#catalog.pack(game);
    const admitted =
      token === undefined
        ? await this.join(name, code, address)
        : { entrant: await this.#recognise(name, token, address), token };
    this.#store.entrants.setBot(admitted.entrant, game, null);
    return { ...admitted.entrant, token: admitted.token };
  }

  async join(text: string, code: string | undefined, address: string): Promise<{ entrant: Entrant; token: string }> {
    const name = cleanName(text);
    await this.#authenticator.checkCode(code, address);
    const known = this.#store.entrants.named(name);
    if (known?.claimed) {
      throw new Refusal("name-taken", `The name ${quote(known.name)} is taken: choose another, or give its token.`);
    }
    const entrant = known ?? this.enrol([name])[0]!;
    return { entrant, token: this.#issueToken(entrant) };
  }

  /** Enters all of these names or none. Gives those that were new. */
  enrol(names: readonly string[]): Entrant[] {
    const { entrants } = this.#store;
    const fresh = names.map(cleanName).filter((name) => !entrants.named(name));
    for (const name of fresh) this.#checkNotHouse(name);
    if (entrants.count() + fresh.length > ENTRANT_LIMIT) {
      throw new Refusal("too-many", `An event has room for ${ENTRANT_LIMIT} entrants.`);
    }
    return entrants.add(fresh);
  }

  rename(entrant: Entrant, text: string): void {
    const name = cleanName(text);
    this.#checkNotHouse(name);
    if ((this.#store.entrants.named(name) ?? entrant) !== entrant) {
      throw new Refusal("name-taken", `The name ${quote(name)} is taken.`);
    }
    const reason = `It was ${entrant.name}.`;
    this.#store.entrants.rename(entrant, name);
    this.#store.logRuling({ kind: "rename", subject: name, reason });
  }

  remove(entrant: Entrant): void {
    this.#store.entrants.remove(entrant);
    this.#disconnect(entrant, removed(entrant));
    this.#store.logRuling({ kind: "remove", subject: entrant.name, reason: "" });
  }

  reissueToken(entrant: Entrant): string {
    this.#store.logRuling({ kind: "reissue", subject: entrant.name, reason: "" });
    const token = this.#issueToken(entrant);
    this.#disconnect(entrant, new Refusal("bad-token", `The organiser issued ${entrant.name} a new token.`));
    return token;
  }

  /** The token decides who it is, since the organiser may have changed the name. */
  async #recognise(name: string, token: string, address: string): Promise<Entrant> {
    const caller = await this.#authenticator.identify(token, address);
    if (caller.role !== "entrant") throw new Refusal("bad-token", `That token is the ${caller.role}'s, not a bot's.`);
    if ((this.#store.entrants.named(name) ?? caller.entrant) === caller.entrant) return caller.entrant;
    throw new Refusal("bad-token", `That token is for ${quote(caller.entrant.name)}, not ${quote(name)}.`);
  }

  #issueToken(entrant: Entrant): string {
    const token = newToken();
    this.#store.entrants.setToken(entrant, token);
    return token;
  }

  #disconnect(entrant: Entrant, refusal: Refusal): void {
    for (const game of entrant.bots.keys()) this.#lobby.turnAway(botKey(entrant.id, game), refusal);
  }

  #checkNotHouse(name: string): void {
    if (this.#catalog.houseNames().some((house) => nameKey(house) === nameKey(name))) {
      throw new Refusal("name-taken", `${quote(name)} is a house bot's name: choose another.`);
    }
  }
}
