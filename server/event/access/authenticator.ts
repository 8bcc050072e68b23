import { Refusal } from "../../../shared/errors.ts";
import type { Role } from "../../../shared/event/views.ts";
import { hashOf } from "../../../shared/hash.ts";
import { nameKey } from "../../../shared/names.ts";
import { isSameSecret, newToken } from "../../secrets.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Store } from "../../store/store.ts";
import { Throttle } from "./throttle.ts";

export type Caller = { role: Exclude<Role, "entrant"> } | { role: "entrant"; entrant: Entrant };

export type Credentials = { organiserToken: string; joinCode: string | undefined };

const UNKNOWN = "This server does not know that token; the organiser can issue a new one.";
const NO_CODE =
  "This event needs its join code (--code); ask the organiser. If you have joined already, give your token (--token).";
const ENDED = "That token has been replaced: ask the organiser for the new private link.";

/** Knows whom a token stands for, and who may join. */
export class Authenticator {
  readonly screenToken: string;
  readonly joinCode: string | undefined;
  readonly #store: Store;
  readonly #organiserToken: string;
  readonly #tokenGuesses = new Throttle();
  readonly #codeGuesses = new Throttle();

  constructor(store: Store, { organiserToken, joinCode }: Credentials) {
    this.#store = store;
    this.#organiserToken = organiserToken;
    this.joinCode = joinCode;
    this.screenToken = hashOf(`screen:${store.setting("salt", newToken)}:${organiserToken}`).slice(0, 32);
  }

  /** A right token never waits, whatever else comes from its address. */
  async identify(token: string | undefined, address: string): Promise<Caller> {
    const caller = this.#lookUp(token);
    if (!caller) {
      await this.#tokenGuesses.guess(address, () => false);
      throw new Refusal("bad-token", this.#store.tokens.hasEnded(token!) ? ENDED : UNKNOWN);
    }
    if (caller.role === "entrant" && caller.entrant.removed) throw removed(caller.entrant);
    return caller;
  }

  /** The code is read out or copied from a wall, so its case does not matter. */
  async checkCode(code: string | undefined, address: string): Promise<void> {
    const { joinCode } = this;
    if (joinCode === undefined) return;
    if (code === undefined) throw new Refusal("bad-code", NO_CODE);
    if (!(await this.#codeGuesses.guess(address, () => isSameSecret(nameKey(code), nameKey(joinCode))))) {
      throw new Refusal("bad-code", "That is not this event's join code.");
    }
  }

  /** `undefined` for a token that is nobody's. */
  #lookUp(token: string | undefined): Caller | undefined {
    if (token === undefined) return { role: "stranger" };
    if (isSameSecret(token, this.#organiserToken)) return { role: "organiser" };
    if (isSameSecret(token, this.screenToken)) return { role: "screen" };
    const id = this.#store.tokens.entrantWith(token);
    return id === undefined ? undefined : { role: "entrant", entrant: this.#store.entrants.get(id) };
  }
}

export const removed = ({ name }: Entrant) => new Refusal("removed", `The organiser removed ${name} from the event.`);
