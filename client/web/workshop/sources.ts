import type { SubmissionView } from "../../../shared/event/views.ts";
import { api, served } from "../app/api.ts";
import { Draft } from "./draft.ts";

export type Version = SubmissionView & { source: string };

export const starterOf = (game: string) => served(`starters/${game}/typescript/bot.ts`);

export const versionOf = (game: string, version: number) => api<Version>(`me/${game}/versions/${version}`);

/** The draft that this browser has, or else one of the latest version, or else of the starter. */
export async function openDraft(game: string): Promise<{ draft: Draft; latest: Version | undefined }> {
  const [newest] = await api<SubmissionView[]>(`me/${game}/versions`);
  const latest = newest && (await versionOf(game, newest.version));
  const draft = new Draft(game);
  if (!draft.exists) draft.open(latest?.source ?? (await starterOf(game)));
  return { draft, latest };
}
