import type { SubmissionView } from "../../../shared/event/views.ts";
import { api } from "../app/api.ts";
import { Draft } from "./draft.ts";

export type Version = SubmissionView & { source: string };

/** Something that the server hands out beside the page. */
export async function served(path: string): Promise<string> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`The server did not give ${path}. Reload the page to try again.`);
  return response.text();
}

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
