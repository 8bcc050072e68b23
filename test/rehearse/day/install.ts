import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../../server/paths.ts";
import { folder, run } from "../venue.ts";

export const INSTALLED = join(folder, "node_modules/ringside/dist/server/commands/main.js");

export async function install() {
  const tarball = await run(
    ["npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder],
    packagePath("."),
  );
  writeFileSync(join(folder, "package.json"), "{}");
  await run(["npm", "install", "--no-audit", "--no-fund", `./${tarball.trim().split("\n").at(-1)}`]);
  mkdirSync(join(folder, "screenshots"));
}
