// Installs and builds whatever is missing or stale, so that npm scripts work on a fresh clone.
// Like the check, it keeps to syntax that a very old Node can parse.
import "./check-node.mjs";
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });
const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

// Not whenever the lockfile is newer: installing empties the folder first, and an event may have no internet.
const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const needed = [".package-lock.json", ...Object.keys({ ...dependencies, ...devDependencies })];
if (needed.some((name) => !existsSync(join("node_modules", name)))) {
  console.error("Installing the libraries that Ringside is built from.");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}

const builtAt = changedAt("dist/.built");
if (["shared", "server", "client", "docs", "scripts"].flatMap(filesIn).some((file) => changedAt(file) > builtAt)) {
  console.error("Building Ringside.");
  run("npm run -s build");
}
