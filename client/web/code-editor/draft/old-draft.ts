import { hashOf } from "../../../../shared/hash.ts";
import { ownerOfToken } from "../../app/api.ts";
import { PREFIX, token } from "../../app/token.ts";

// The first release kept one draft for each game in `localStorage`, and did not say whose it was.

export type OldDraft = {
  source: string;
  /** The text before anything was typed. */
  opened: string;
  setAside: { at: string; source: string }[];
  /** Who was signed in when it was found: the hash of their token, and whether that was an entrant's. */
  mark?: { hash: string | null; isEntrant: boolean };
};

const KEY_START = `ringside draft ${PREFIX} `;

export const gamesWithOldDrafts = () =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(KEY_START) ? key.slice(KEY_START.length) : []));

export function oldDraftOf(game: string): OldDraft | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY_START + game) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

export const removeOldDraft = (game: string) => localStorage.removeItem(KEY_START + game);

/** Notes who is signed in, before anyone else can be, and again when they leave: a tab of that release may still be open. */
export function markOldDrafts(): void {
  let signedIn = token.own;
  markFor(signedIn);
  token.watch(() => {
    if (signedIn && signedIn !== token.own) markFor(signedIn);
    signedIn = token.own;
  });
}

async function markFor(signedIn: string | undefined): Promise<void> {
  const games = gamesWithOldDrafts().filter((game) => !oldDraftOf(game)?.mark);
  if (games.length === 0) return;
  const hash = signedIn ? hashOf(signedIn) : null;
  for (const game of games) setMark(game, { hash, isEntrant: false });
  const me = signedIn ? await ownerOfToken(signedIn).catch(() => undefined) : undefined;
  if (me?.role === "entrant") for (const game of games) setMark(game, { hash, isEntrant: true });
}

function setMark(game: string, mark: OldDraft["mark"]): void {
  const old = oldDraftOf(game);
  try {
    if (old) localStorage.setItem(KEY_START + game, JSON.stringify({ ...old, mark }));
  } catch {
    // A browser that has no room for the mark must still show the page.
  }
}
