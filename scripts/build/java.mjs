// Gathers the sources of the library for Battlecode's bots. They are compiled with each bot, so this build needs no JDK.
import { cpSync, readFileSync, writeFileSync } from "node:fs";

export function buildJavaLibrary() {
  cpSync("client/java", "dist/java", { recursive: true });
  // A class in a package cannot use one that is in none.
  const helper = readFileSync("client/starters/java/Ringside.java", "utf8");
  writeFileSync("dist/java/battlecode/ringside/Ringside.java", `package battlecode.ringside;\n\n${helper}`);
}
