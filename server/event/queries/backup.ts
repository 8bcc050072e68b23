import type { Backup } from "../../store/write-ahead-log.ts";
import type { Parts } from "../parts.ts";

/** Hands `send` the whole event as one file, secrets and all. */
export function backUp({ store }: Parts, send: (backup: Backup) => Promise<void>): Promise<void> {
  return store.db.backUp(send);
}
