import { Signal } from "./signal.ts";

// Servers under different path prefixes share an origin, and so their storage.
const KEY = `ringside token ${new URL(".", location.href).pathname}`;

/** The token that this browser is signed in with. */
class Token extends Signal {
  value = localStorage.getItem(KEY) ?? undefined;

  /** Why the server refused the last token, which was then dropped. */
  refusal: string | undefined;

  set(value: string | undefined, refusal?: string): void {
    this.value = value;
    this.refusal = refusal;
    if (value === undefined) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, value);
    this.changed();
  }
}

export const token = new Token();

/** Signs in by `#token=…` or `#/any/page?token=…`, and takes the token out of the address bar and the history. */
function takeFromAddress(): void {
  const [, path = "/", rest] = /^#(?:(\/[^?]*)\??)?(.*)$/.exec(location.hash) ?? [];
  const query = new URLSearchParams(rest);
  const given = query.get("token");
  if (!given) return;
  query.delete("token");
  history.replaceState(null, "", `#${path}${query.size > 0 ? `?${query}` : ""}`);
  token.set(given);
}

takeFromAddress();
addEventListener("hashchange", takeFromAddress);
