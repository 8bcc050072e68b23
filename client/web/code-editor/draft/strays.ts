import type { Files } from "../files/files.ts";
import type { Draft } from "./draft.ts";
import { type OldDraft, removeOldDraft } from "./old-draft.ts";

/** A draft that is not yet kept under its entrant. `isSafe` if nothing has been typed in it. */
export type Stray = {
  files: Files;
  isSafe: boolean;
  setAside(): Promise<{ at: string; files: Files }[]>;
  forget(): unknown;
};

const filesOf = (source: string) => new Map([["bot.ts", new TextEncoder().encode(source)]]);

export const strayOfOld = (game: string, { source, opened, setAside }: OldDraft): Stray => ({
  files: filesOf(source),
  isSafe: source === opened,
  setAside: async () => setAside.map(({ at, source }) => ({ at, files: filesOf(source) })),
  forget: () => removeOldDraft(game),
});

export const strayOf = (draft: Draft): Stray => ({
  files: draft.files,
  isSafe: false,
  setAside: () => Promise.all(draft.setAside.map(async (one) => ({ at: one.at, files: await draft.filesOf(one) }))),
  forget: () => draft.records.erase(),
});

/** It is set aside if there is a draft already. It stays where it was until all of it is stored anew. */
export async function takeOver(draft: Draft, { files, isSafe, setAside, forget }: Stray): Promise<void> {
  const stored = await Promise.all([
    ...(await setAside()).map(({ at, files }) => draft.keep(files, at)),
    draft.files.size > 0 ? draft.keep(files, new Date().toISOString()) : draft.open(files, { safe: isSafe }),
  ]);
  if (stored.every(Boolean)) await forget();
}
