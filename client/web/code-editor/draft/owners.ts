import { api } from "../../app/api.ts";
import { database } from "./database.ts";

/** `id` is what its drafts are kept under, and `hashes` are those of every token that it has had. */
export type Author = { id: string; hashes: string[] };

/** An entrant is known by its tokens, old and new. A name tells nothing, as it can pass to another, or be of another event. */
export async function authorWith(token: string): Promise<Author> {
  const hashes = await api<string[]>("me/token-hashes", { token });
  const known = (await storedOwners()).find((owner) => hashes.includes(owner.token));
  // A full disk must not hide the drafts that are already there.
  if (known?.name) await (await database()).put("owners", { id: known.id, token: known.token }).catch(() => {});
  return { id: known?.id ?? hashes[0]!, hashes };
}

/** The ids of other drafts that may be this entrant's, as the token that they were written with is lost. */
export async function namesakesOf({ id, hashes }: Author, name: string): Promise<string[]> {
  const mayBe = (await storedOwners()).filter((owner) => owner.name === name || hashes.includes(owner.token));
  return mayBe.map((owner) => owner.id).filter((other) => other !== id);
}

const storedOwners = () =>
  database()
    .then((db) => db.getAll("owners"))
    .catch(() => []);
