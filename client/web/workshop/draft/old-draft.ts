import { PREFIX } from "../../app/token.ts";
import type { Draft } from "./draft.ts";

/** As the first release kept it. `opened` is the text before anything was typed. */
type OldDraft = { source: string; opened: string; setAside: { at: string; source: string }[] };

const KEY_START = `ringside draft ${PREFIX} `;

export const gamesWithOldDrafts = () =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(KEY_START) ? key.slice(KEY_START.length) : []));

const filesOf = (source: string) => new Map([["bot.ts", new TextEncoder().encode(source)]]);

/** Moves a draft out of `localStorage`, where it belongs to nobody. It stays there until all of it is stored anew. */
export async function takeOverOldDraft(draft: Draft, game: string): Promise<void> {
  const key = KEY_START + game;
  const old: OldDraft | null = JSON.parse(localStorage.getItem(key) ?? "null");
  if (!old) return;
  const files = filesOf(old.source);
  const stored = await Promise.all([
    ...old.setAside.map(({ at, source }) => draft.keep(filesOf(source), at)),
    // There is a draft already if a tab of the first release was still open.
    draft.files.size > 0
      ? draft.keep(files, new Date().toISOString())
      : draft.open(files, { safe: old.source === old.opened }),
  ]);
  if (stored.every(Boolean)) localStorage.removeItem(key);
}
