import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../../../server/paths.ts";

const COMMIT = "b22646e";

/** A file of the first release, which is built from the git history the first time that a row asks. */
export function releasePath(file) {
  const folder = join(homedir(), ".cache", `ringside-${COMMIT}`);
  if (!existsSync(folder)) build(folder);
  return join(folder, file);
}

function build(folder) {
  const draft = `${folder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  const archive = execFileSync("git", ["archive", COMMIT], { cwd: packagePath("."), maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x"], { cwd: draft, input: archive });
  execFileSync("npm", ["ci", "--no-audit", "--no-fund"], { cwd: draft, stdio: ["ignore", 2, 2] });
  renameSync(draft, folder);
}

/** The built `ringside` command of this code, and of the release. */
export const COMMANDS = {
  now: () => packagePath("dist/server/commands/main.js"),
  release: () => releasePath("dist/server/cli/main.js"),
};
