import { api, type Me } from "./api.ts";
import { isOnOverlay, token } from "./token.ts";

const HOMES: Partial<Record<Me["role"], string>> = { organiser: "#/console", screen: "#/screen" };

/** Signs in by `#token=…` or `#/any/page?token=…`, and takes the token out of the address bar and the history. */
export function signInFromAddress(): void {
  const [, path, rest] = /^#(?:(\/[^?]*)\??)?(.*)$/.exec(location.hash) ?? [];
  const query = new URLSearchParams(rest);
  const given = query.get("token");
  // The overlay keeps its token in its address, and nowhere else.
  if (!given || isOnOverlay()) return;
  query.delete("token");
  history.replaceState(null, "", `#${path ?? "/"}${query.size > 0 ? `?${query}` : ""}`);
  if (path) token.set(given);
  else goHome(given);
}

async function goHome(given: string): Promise<void> {
  token.try(given);
  const me = await api<Me>("me").catch(() => undefined);
  if (!me) return;
  const home = HOMES[me.role];
  if (home) location.replace(home);
  token.set(given);
}
