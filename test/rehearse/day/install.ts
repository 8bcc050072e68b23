import assert from "node:assert/strict";
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../../server/paths.ts";
import { samplesIn } from "../../support/guide.ts";
import { folder, run, start } from "../venue.ts";

const CLONE = join(folder, "clone");
/** Stands for npm's global folder. */
const PREFIX = join(folder, "global");

export const INSTALLED = join(PREFIX, "bin/ringside");

async function makeClone() {
  const listed = await run(["git", "ls-files", "--cached", "--others", "--exclude-standard", "-z"], packagePath("."));
  for (const path of listed.split("\0").filter(Boolean)) cpSync(packagePath(path), join(CLONE, path));
}

/** As the README says. npm passes no signal on, so the whole group is ended. */
async function startInClone() {
  const server = start(["setsid", "npm", "start", "--", "--host", "127.0.0.1", "--port", "0"], CLONE);
  const failure = server.exited.then(() => assert.fail(`npm start ended:\n${server.output}`));
  try {
    const [, url] = await Promise.race([server.printed(/open at (\S+)\n/), failure]);
    assert.equal((await fetch(url)).status, 200);
    assert.doesNotMatch(server.output, /warn/i);
  } finally {
    if (server.child.exitCode === null) process.kill(-server.child.pid);
  }
}

/** Starts Ringside in a fresh clone, and then installs it by the commands of the organiser's guide. */
export async function install() {
  await makeClone();
  await startInClone();
  const [commands] = samplesIn("hosting.md", "sh");
  assert.doesNotMatch(await run(["env", `npm_config_prefix=${PREFIX}`, "sh", "-ec", commands], CLONE), /warn/i);
  mkdirSync(join(folder, "screenshots"));
}
