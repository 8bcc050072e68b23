import { token } from "../../app/token.ts";
import { database, keysUnder, ownerOf } from "./database.ts";
import { Draft } from "./draft.ts";
import { gamesWithOldDrafts, takeOverOldDraft } from "./old-draft.ts";
import { Records } from "./records.ts";

/** By owner and game. They stay for as long as the page does, as the browser may be unable to store them. */
const drafts = new Map<string, Map<string, Promise<Draft>>>();

/** The draft of the entrant who is signed in. It has no files if this browser has none. */
export async function draftOf(name: string, game: string): Promise<Draft> {
  const owner = await ownerOf(name, token.value!);
  for (const old of gamesWithOldDrafts()) await takeOverOldDraft(await loaded(owner, old), old);
  return loaded(owner, game);
}

/** For every game, with those that were set aside. */
export async function eraseDrafts(name: string): Promise<void> {
  const owner = await ownerOf(name, token.value!);
  const db = await database().catch(() => undefined);
  const stored = (await db?.getAllKeys("records", keysUnder(owner))) ?? [];
  for (const game of new Set([...stored.map(([, game]) => game), ...(drafts.get(owner)?.keys() ?? [])])) {
    await (await loaded(owner, game)).records.erase();
  }
  await db?.delete("owners", owner);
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
