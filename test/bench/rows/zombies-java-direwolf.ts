import which from "which";
import { playDirewolf } from "../../support/java-direwolf.ts";
import type { Row } from "../row.ts";
import { ladderRow } from "../zombies-duels.ts";

const PAIR = "direwolf in Java against random";

export default async function direwolfRows(): Promise<Row[]> {
  if (!which.sync("javac", { nothrow: true }))
    return [{ work: `Zombies: ${PAIR}`, measured: "skipped: there is no JDK" }];
  return [await ladderRow(PAIR, playDirewolf, 0.85)];
}
