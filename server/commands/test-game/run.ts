import { spawn } from "node:child_process";
import { once } from "node:events";
import { Catalog } from "../../games/catalog.ts";
import { handOutOf } from "../../games/plugins/hand-out.ts";
import { packagePath } from "../../paths.ts";

/** The `test-game` command. The tests have a process of their own, as only a flag of Node's chooses how it reports. */
export async function testGame(folder: string): Promise<void> {
  const pack = (await Catalog.load([folder], "")).packs[0]!;
  for (const warning of [...(pack.warnings ?? []), ...handOutOf(pack).warnings]) console.error(warning);
  const suite = packagePath("dist/server/commands/test-game/suite.js");
  const args = ["--no-warnings", "--test-reporter=spec", suite, pack.plugin!.folder];
  const child = spawn(process.execPath, args, { stdio: "inherit" });
  // Rules that loop for ever would otherwise outlive a Ctrl+C.
  process.on("exit", () => child.kill("SIGKILL"));
  const [code] = await once(child, "exit");
  process.exitCode = code === 0 ? 0 : 1;
}
