import { token } from "../../app/token.ts";
import { database, keysUnder, ownerOf } from "./database.ts";
import { Draft } from "./draft.ts";
import { takeOverOldDraft } from "./old-draft.ts";
import { Records } from "./records.ts";

/** They stay for as long as the page does, as the browser may be unable to store them. */
const drafts = new Map<string, Promise<Draft>>();

/** The draft of the entrant who is signed in. It has no files if this browser has none. */
export async function draftOf(name: string, game: string): Promise<Draft> {
  const owner = await ownerOf(name, token.value!);
  const draft = await loaded(owner, game);
  await takeOverOldDraft(draft, game);
  return draft;
}

/** For every game, with those that were set aside. */
export async function eraseDrafts(name: string): Promise<void> {
  const owner = await ownerOf(name, token.value!);
  const db = await database();
  const keys = await db.getAllKeys("records", keysUnder(owner));
  for (const game of new Set(keys.map(([, game]) => game))) {
    const { records } = await loaded(owner, game);
    const isErased = await records.write(keys.filter((key) => key[1] === game).map(([, , name]) => [name, undefined]));
    if (!isErased) throw new Error("This browser could not erase the drafts.");
  }
  await db.delete("owners", owner);
}

function loaded(owner: string, game: string): Promise<Draft> {
  const key = `${owner} ${game}`;
  if (!drafts.has(key)) {
    const records = new Records(owner, game);
    drafts.set(
      key,
      records.load().then(() => new Draft(records)),
    );
  }
  return drafts.get(key)!;
}
