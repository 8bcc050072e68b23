import { tidyFiles } from "../../../shared/code/bot-code.ts";
import type { LanguageName } from "../../../shared/code/languages.ts";
import { filesFromJson } from "../../../shared/code/wire.ts";
import { isPartOf, type StarterView, TYPES_LINE } from "../../../shared/event/starters.ts";
import type { SubmissionView, VersionView } from "../../../shared/event/views.ts";
import { api, served } from "../app/api.ts";
import { token } from "../app/token.ts";
import { draftsOf } from "./draft/drafts.ts";
import type { Files } from "./files/files.ts";

/** Only the bot itself, as the server supplies the helper, and the editor the types. */
export async function starterOf(starters: StarterView[], language: LanguageName): Promise<Files> {
  const { bot, files } = starters.find((starter) => starter.language === language)!;
  const own = files.filter(({ name }) => isPartOf(bot, name));
  const texts = own.map(async ({ name, url }) => [name, (await served(url)).replace(TYPES_LINE, "")] as const);
  // Under the paths that the server will give them, in its versions and its problems.
  return tidyFiles(await Promise.all(texts));
}

export async function versionOf(game: string, version: number, bearer = token.value): Promise<Files> {
  return filesFromJson((await api<VersionView>(`me/${game}/versions/${version}`, { token: bearer })).files);
}

/** The draft that this browser has, or else one of the latest version, or else of the starter. */
export async function openDraft(name: string, game: string) {
  // Somebody else may sign in meanwhile, in another tab.
  const bearer = token.value!;
  const [{ draft, strays }, [newest], allStarters] = await Promise.all([
    draftsOf(bearer, name, game),
    api<SubmissionView[]>(`me/${game}/versions`, { token: bearer }),
    api<StarterView[]>("starters"),
  ]);
  const starters = allStarters.filter((starter) => starter.game === game);
  const isEmpty = () => draft.files.size === 0;
  const latest =
    newest && (isEmpty() || newest.at !== draft.submitted?.at) && (await versionOf(game, newest.version, bearer));
  // Or one who has only looked at the editor would submit the starter over a team mate's work, or their own laptop's.
  if (latest && draft.isUntouched) draft.open(latest, { safe: true });
  if (latest) draft.noteSubmitted(newest, latest);
  // What was noted may be of an earlier event at this address.
  if (!newest && draft.submitted) draft.forgetSubmitted();
  const first = isEmpty() && (latest || (await starterOf(starters, "typescript")));
  if (first) draft.open(first, { safe: true });
  return { draft, strays, starters };
}
