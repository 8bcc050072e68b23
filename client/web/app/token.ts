import { Observable } from "./observable.ts";

// Servers under different path prefixes share an origin, and so their storage.
export const PREFIX = new URL(".", location.href).pathname;
const OWN = `ringside token ${PREFIX}`;
const SCREEN = `ringside screen token ${PREFIX}`;

const isOnScreen = () => /^#\/screen\b/.test(location.hash);

/**
 * The token that this browser is signed in with. `#/screen` keeps the projector's apart, since one laptop often has
 * the console in one window and the projector in another.
 */
class Token extends Observable {
  readonly #held = new Map([OWN, SCREEN].map((key) => [key, localStorage.getItem(key) ?? undefined]));
  #onTrial: string | undefined;
  /** Why the server refused the last token, which was then dropped. */
  refusal: string | undefined;

  get value(): string | undefined {
    return this.#onTrial ?? (isOnScreen() ? this.#held.get(SCREEN) : undefined) ?? this.#held.get(OWN);
  }

  set(value: string | undefined, refusal?: string): void {
    // A refused token that was only on trial takes no other with it.
    if (value !== undefined || this.#onTrial === undefined) this.#keep(value);
    this.#onTrial = undefined;
    this.refusal = refusal;
    this.changed();
  }

  /** Uses a token without keeping it, until it is known whose it is. */
  try(value: string): void {
    this.#onTrial = value;
    this.changed();
  }

  #keep(value: string | undefined): void {
    const key = isOnScreen() ? SCREEN : OWN;
    this.#held.set(key, value);
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  }
}

export const token = new Token();
