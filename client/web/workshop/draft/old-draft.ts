import { PREFIX } from "../../app/token.ts";
import type { Draft } from "./draft.ts";

/** As the first release kept it. `opened` is the text before anything was typed. */
type OldDraft = { source: string; opened: string; setAside: { at: string; source: string }[] };

const filesOf = (source: string) => new Map([["bot.ts", new TextEncoder().encode(source)]]);

/** Moves a draft out of `localStorage`, where it belongs to nobody. It stays there until all of it is stored anew. */
export async function takeOverOldDraft(draft: Draft, game: string): Promise<void> {
  const key = `ringside draft ${PREFIX} ${game}`;
  const old: OldDraft | null = JSON.parse(localStorage.getItem(key) ?? "null");
  if (!old) return;
  const files = filesOf(old.source);
  const stored = await Promise.all([
    ...old.setAside.map(({ at, source }) => draft.keep(filesOf(source), at)),
    // There is a draft already if a tab from before the upgrade was still open.
    draft.files.size > 0
      ? draft.keep(files, new Date().toISOString())
      : draft.open(files, { safe: old.source === old.opened }),
  ]);
  if (stored.every(Boolean)) localStorage.removeItem(key);
}
