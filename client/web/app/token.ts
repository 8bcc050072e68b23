import { Observable } from "./observable.ts";

/** This server as this browser reaches it, with any path prefix. */
export const SERVER = new URL(".", location.href).href.replace(/\/$/, "");
// Servers under different path prefixes share an origin, and so their storage.
export const PREFIX = new URL(".", location.href).pathname;
const OWN = `ringside token ${PREFIX}`;
const SCREEN = `ringside screen token ${PREFIX}`;
const REFUSAL = `ringside refusal ${PREFIX}`;

const isOnScreen = () => /^#\/screen\b/.test(location.hash);
export const isOnOverlay = () => /^#\/overlay\b/.test(location.hash);

/** Whom a token is kept for: the person at this computer, the projector, or the stream's overlay. */
type Holder = "own" | "screen" | "overlay";
export const holderOfPage = (): Holder => (isOnOverlay() ? "overlay" : isOnScreen() ? "screen" : "own");

const inAddress = () => new URLSearchParams(location.hash.split("?")[1]).get("token");
const stored = (key: string) => localStorage.getItem(key) ?? undefined;

/**
 * The token that this browser is signed in with, which is the same in all of its tabs. `#/screen` keeps the projector's
 * apart, since one laptop often has the console in one window and the projector in another. `#/overlay` is on the air,
 * so it uses no token but the one in its own address, once it has `set` that, and it signs the browser neither in nor out.
 */
class Token extends Observable {
  readonly #held = new Map([OWN, SCREEN].map((key) => [key, stored(key)]));
  #overlays: string | undefined;
  /** Why the server refused the last token, which was then dropped. */
  refusal: string | undefined;

  constructor() {
    super();
    // A tab that was frozen, or kept for the Back button, may have missed the event.
    for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, () => this.#follow());
    addEventListener("storage", ({ key, newValue }) => key === REFUSAL && newValue && this.#hearRefusal(newValue));
  }

  get value(): string | undefined {
    if (isOnOverlay()) return this.#overlays === inAddress() ? this.#overlays : undefined;
    return (isOnScreen() ? this.#held.get(SCREEN) : undefined) ?? this.own;
  }

  /** That of the person at this computer, whichever page is open. */
  get own(): string | undefined {
    return this.#held.get(OWN);
  }

  /**
   * For a token that the server is known to take. `undefined` signs out.
   * The caller names the holder, as another page may be open by the time the server has answered.
   */
  set(holder: Holder, value: string | undefined): void {
    if (holder === "overlay") this.#overlays = value;
    else this.#keep(holder === "screen" ? SCREEN : OWN, value);
    this.refusal = undefined;
    this.changed();
  }

  /** Forgets a token that the server has refused, and no other: another tab may have signed in anew meanwhile. */
  drop(refused: string, refusal: string): void {
    this.#follow();
    if (refused !== this.value) return;
    const wasOwn = refused === this.own;
    if (isOnOverlay()) this.#overlays = undefined;
    else for (const [key, held] of this.#held) if (held === refused) this.#keep(key, undefined);
    if (wasOwn && !this.own) {
      // The tab that finds out first may not be the one in front. The others hear this, and the next person does not.
      localStorage.setItem(REFUSAL, refusal);
      localStorage.removeItem(REFUSAL);
    }
    this.refusal = refusal;
    this.changed();
  }

  #hearRefusal(refusal: string): void {
    this.#follow();
    if (this.value || isOnOverlay()) return;
    this.refusal = refusal;
    this.changed();
  }

  #follow(): void {
    const changed = [...this.#held.keys()].filter((key) => this.#held.get(key) !== stored(key));
    if (changed.length === 0) return;
    for (const key of changed) this.#held.set(key, stored(key));
    this.refusal = undefined;
    this.changed();
  }

  #keep(key: string, value: string | undefined): void {
    this.#held.set(key, value);
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  }
}

export const token = new Token();
