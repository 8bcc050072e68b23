import { token } from "../../app/token.ts";
import { database, keysUnder } from "./database.ts";
import { Draft } from "./draft.ts";
import { gamesWithOldDrafts, type OldDraft, oldDraftOf } from "./old-draft.ts";
import { type Author, authorWith, namesakesOf } from "./owners.ts";
import { Records } from "./records.ts";
import { type Stray, strayOf, strayOfOld, takeOver } from "./strays.ts";

/** By owner and game. They stay for as long as the page does, as the browser may be unable to store them. */
const drafts = new Map<string, Map<string, Promise<Draft>>>();

/**
 * The draft of the entrant with that token, which has no files if this browser has none. `strays` may be theirs too,
 * but nothing proves it, so they are left for them to take.
 */
export async function draftsOf(bearer: string, name: string, game: string): Promise<{ draft: Draft; strays: Stray[] }> {
  const author = await authorWith(bearer);
  await takeOverOldDrafts(author);
  const namesakes = await Promise.all((await namesakesOf(author, name)).map((id) => loaded(id, game)));
  const strays = namesakes.filter(({ files }) => files.size > 0).map(strayOf);
  const old = oldDraftOf(game);
  if (old && !old.mark?.isEntrant && !isBy(author, old)) strays.push(strayOfOld(game, old));
  return { draft: await loaded(author.id, game), strays };
}

/** Of the entrant who is signed in, for every game, with those that were set aside. */
export async function eraseDrafts(): Promise<void> {
  const author = await authorWith(token.value!);
  await takeOverOldDrafts(author);
  const owner = author.id;
  const db = await database().catch(() => undefined);
  const stored = (await db?.getAllKeys("records", keysUnder(owner))) ?? [];
  for (const game of new Set([...stored.map(([, game]) => game), ...(drafts.get(owner)?.keys() ?? [])])) {
    await (await loaded(owner, game)).records.erase();
  }
  await db?.delete("owners", owner);
}

/** One with no mark has been written since they signed in. */
const isBy = ({ hashes }: Author, { mark }: OldDraft) => !mark || hashes.includes(mark.hash ?? "");

async function takeOverOldDrafts(author: Author): Promise<void> {
  for (const game of gamesWithOldDrafts()) {
    const old = oldDraftOf(game);
    if (old && isBy(author, old)) await takeOver(await loaded(author.id, game), strayOfOld(game, old));
  }
}

function loaded(owner: string, game: string): Promise<Draft> {
  if (!drafts.has(owner)) drafts.set(owner, new Map());
  const games = drafts.get(owner)!;
  if (!games.has(game)) games.set(game, load(new Records(owner, game)));
  return games.get(game)!;
}

async function load(records: Records): Promise<Draft> {
  await records.load();
  return new Draft(records);
}
