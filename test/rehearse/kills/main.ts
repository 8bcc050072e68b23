// Kills the server at random moments of an event, which is repeated until the kills are used up. It needs Linux.
import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "../../../shared/random.ts";
import { folder, say } from "../venue.ts";
import { playEvent } from "./event.ts";
import { Killer } from "./killer.ts";
import { Ledger } from "./ledger.ts";

const [count = "1000", seed = "1"] = process.argv.slice(3);
assert.match(count, /^[1-9]\d*$/, "The number of kills must be a whole number above 0.");

const data = join(folder, "ringside-data");
const random = createRandom(seed, "kills");
const tallyOf = (left) => ({ left, fell: {}, audits: 0, unanswered: 0 });

async function outcomeOf(tally) {
  const [killer, ledger] = [new Killer(tally, random), new Ledger()];
  const running = killer.run(data, ledger.audit);
  const outcome = await playEvent(killer, ledger, seed);
  await Promise.all([killer.stop(), running]);
  return outcome;
}

say(`An undisturbed event on seed ${seed}, in ${folder}`);
const undisturbed = await outcomeOf(tallyOf(0));
writeFileSync(join(folder, "undisturbed.json"), JSON.stringify(undisturbed, null, 2));

const tally = tallyOf(+count);
for (let event = 1; tally.left > 0; event++) {
  rmSync(data, { recursive: true });
  assert.deepEqual(await outcomeOf(tally), undisturbed);
  const phases = Object.entries(tally.fell).map(([phase, kills]) => `${phase} ${kills}`);
  say(`Event ${event} ended as the undisturbed one did. ${count - tally.left} kills so far: ${phases.join(", ")}`);
}

say(
  `Nothing was lost in ${count} kills. ${tally.unanswered} cut off a command, and ${tally.audits} starts were audited.`,
);
