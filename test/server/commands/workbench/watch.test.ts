import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeReplay } from "../../../../shared/replay/file.ts";
import { ringside } from "../../../support/cli.ts";
import { sleeper, startMatch } from "../../../support/workbench.ts";

const MAZE = ["maze", "--bot", "bot.mjs", "--bot", "greedy", "--rounds", "6", "--deadline", "60000", "--watch"];

test("each save plays the same seed, and one that cannot be played loses nothing", async () => {
  const match = startMatch([...MAZE, "--json", "--replay", "last.ringside"], { "bot.mjs": "export default {" });
  expect(await match.next()).toMatch(/SyntaxError.*bot did not start/s);
  match.save("bot.mjs", sleeper());
  expect(await match.next()).not.toMatch("Play ");
  rmSync(join(match.cwd, "bot.mjs"));
  expect(await match.next()).toMatch(/bot.mjs was deleted.*There is no file.*Save bot.mjs to/s);
  match.save("bot.mjs", sleeper('if (round === 3) return "EAT"'));
  expect(await match.next()).toMatch('Play first differs in round 3: bot plays "EAT" in place of "SLEEP".');
  match.save("bot.mjs", sleeper('if (round * 2 === 6) return "EAT"'));
  expect(await match.next()).toMatch("Play is the same as before");

  match.child.kill("SIGINT");
  const results = (await match.done).stdout.trim().split("\n").map(JSON.parse);
  const { spec, journal } = decodeReplay(readFileSync(join(match.cwd, "last.ringside")));
  expect(results.map(({ seed }) => seed)).toEqual([spec.seed, spec.seed, spec.seed]);
  expect(journal[3].actions[0]).toBe("EAT");
});

test("a save cuts the match in play short, and its bot is gone before the next starts", async () => {
  const stuck = sleeper('if (round === 1) console.log("pid", process.pid); while (round === 2);');
  const match = startMatch(MAZE, { "bot.mjs": stuck });
  const [, pid] = await match.waitFor(/pid (\d+)/);
  match.save("bot.mjs", sleeper('return "EAT"'));
  expect(await match.next()).toMatch("Play first differs in round 0");
  expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH");
  expect(match.output.stdout.match(/^maze:/gm)).toHaveLength(1);
});

test("a folder that has lost all its files is waited for", async () => {
  const match = startMatch([...MAZE.with(2, "mine"), "--sandbox"], { "mine/bot.ts": "export default { act() {} };" });
  await match.next();
  rmSync(join(match.cwd, "mine/bot.ts"));
  expect(await match.next()).toMatch("Save a file of the bot to play");
});

test("with house bots, the map file is watched, and without one there is nothing to watch", async () => {
  const args = ["maze", "--bot", "greedy", "--watch"];
  expect(await ringside(["match", ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no file to watch"),
  });
  const match = startMatch([...args, "--map", "a.txt"], { "a.txt": "#####\n#S.*#\n#####" });
  await match.next();
  match.save("a.txt", "#####\n#S**#\n#####");
  expect(await match.next()).toMatch(/the map has changed.\ngreedy: score 1 → 2/);
});
