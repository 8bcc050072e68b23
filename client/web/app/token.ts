import { Observable } from "./observable.ts";

// Servers under different path prefixes share an origin, and so their storage.
export const PREFIX = new URL(".", location.href).pathname;
const OWN = `ringside token ${PREFIX}`;
const SCREEN = `ringside screen token ${PREFIX}`;

const isOnScreen = () => /^#\/screen\b/.test(location.hash);
export const isOnOverlay = () => /^#\/overlay\b/.test(location.hash);
const inAddress = () => new URLSearchParams(location.hash.split("?")[1]).get("token");

/**
 * The token that this browser is signed in with. `#/screen` keeps the projector's apart, since one laptop often has
 * the console in one window and the projector in another. `#/overlay` is on the air, so it uses no token but the one in
 * its own address, once it has `set` that, and it signs the browser neither in nor out.
 */
class Token extends Observable {
  readonly #held = new Map([OWN, SCREEN].map((key) => [key, localStorage.getItem(key) ?? undefined]));
  #onTrial: string | undefined;
  #overlays: string | undefined;
  /** Why the server refused the last token, which was then dropped. */
  refusal: string | undefined;

  constructor() {
    super();
    // Whoever signs out in one tab has left this computer.
    addEventListener("storage", ({ key, newValue }) => {
      if (key === null || newValue !== null || !this.#held.get(key)) return;
      this.#held.set(key, undefined);
      this.changed();
    });
  }

  get value(): string | undefined {
    if (isOnOverlay()) return this.#overlays === inAddress() ? this.#overlays : undefined;
    return this.#onTrial ?? (isOnScreen() ? this.#held.get(SCREEN) : undefined) ?? this.#held.get(OWN);
  }

  set(value: string | undefined, refusal?: string): void {
    if (isOnOverlay()) this.#overlays = value;
    else this.#signIn(value, refusal);
    this.changed();
  }

  /** Uses a token without keeping it, until it is known whose it is. */
  try(value: string): void {
    this.#onTrial = value;
    this.changed();
  }

  #signIn(value: string | undefined, refusal: string | undefined): void {
    // A refused token that was only on trial takes no other with it.
    if (value !== undefined || this.#onTrial === undefined) this.#keep(value);
    this.#onTrial = undefined;
    this.refusal = refusal;
  }

  #keep(value: string | undefined): void {
    const key = isOnScreen() ? SCREEN : OWN;
    this.#held.set(key, value);
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  }
}

export const token = new Token();
