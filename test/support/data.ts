import { cpSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { migrate, migrations } from "../../server/store/migrations.ts";
import { scratch } from "./cli.ts";

/** So that only the matches that a test orders are played. */
export const QUIET = { ladder: false, practice: false, exhibition: false };

/** A data folder that is quiet from the start, so that no exhibition begins only to be stopped. `sql` adds to it. */
export function quietFolder(sql = "") {
  const folder = scratch();
  const database = new Libsql(join(folder, "ringside.db"));
  database.exec("PRAGMA synchronous = OFF; BEGIN");
  migrate(database, 0);
  database.exec(`PRAGMA user_version = ${migrations.length};
    INSERT INTO settings VALUES ('event', '${JSON.stringify(QUIET)}'); ${sql}; COMMIT`);
  database.close();
  return folder;
}

/** The data folder as a crash at this moment would leave it. A store in this process never gives up its lock. */
export function afterCrash(folder) {
  const copy = scratch();
  cpSync(folder, copy, { recursive: true });
  return copy;
}
