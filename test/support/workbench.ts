import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch, startRingside } from "./cli.ts";

/** A maze bot that sleeps, but for what `body` does first. */
export const sleeper = (body = "") => `import fs from "node:fs";
  const until = async (file) => { while (!fs.existsSync(file)) await new Promise((go) => setTimeout(go, 10)); };
  export default { async act(view, { round, debug }) { ${body}; return "SLEEP"; } };`;

/** Starts `match` in a new folder. `next` resolves to what it has said from the last call up to its next wait for a save. */
export function startMatch(args, files) {
  const cwd = scratch(files);
  // With nothing on the PATH, no browser of the developer's opens.
  const command = startRingside(["match", ...args], { cwd, env: { PATH: "", BROWSER: "" } });
  let waits = 0;
  return {
    ...command,
    cwd,
    save: (name, text = "") => writeFileSync(join(cwd, name), text),
    next: async () => (await command.waitFor(new RegExp(`^(?:[^]*?Ctrl-C stops){${waits++}}([^]*?)Ctrl-C stops`)))[1],
  };
}
