// What a page needs, beyond its own blocks, for its commands to run. Most pages need nothing. A plan may have:
//   needs    programs, or other needs of `testWith`
//   saves    the file names of blocks whose first line names none
//   before   makes what the page takes for granted, given the terminal and a server
//   options  what to add to the commands that have a word, in place of the usual options for that word
//   after    commands that try the samples which the page itself does not run
//   prints   one or more patterns for what all the commands together must print
import { expect } from "vitest";
import { samplesIn } from "../support/guide.ts";
import { NUMPY_PYTHON } from "../support/learning.ts";
import { zipOf } from "../support/zip.ts";

const JAVA = ["javac", "java"];
const JAIL = ["bwrap", "prlimit", "setpriv"];
const NUMPY = { name: "/usr/bin/python3 with NumPy", isThere: NUMPY_PYTHON === "/usr/bin/python3" };

export const EATER = 'export default { act: () => "EAT" };';

/** Matches a turn, as `replay data` prints it, in which this zombies bot gave such an order. */
const gave = (bot, order) => new RegExp(`"do":"${order}".*"player":"${bot}"`);

/** They keep matches short, and keep a busy machine from making a bot late. */
export const USUAL_OPTIONS = {
  match: "--seed 1 --rounds 20 --deadline 60000",
  compare: "--max-pairs 1 --rounds 10 --deadline 60000 --jobs 1",
  "tournament run": "--best-of 1 --rounds 10 --deadline 60000 --jobs 1",
  grade: "--matches 1 --rounds 10 --jobs 1",
};

export const PLANS = {
  "api.md": { needs: ["curl", "jq"], after: ["jq -c .required view.schema.json"], prints: /"ok":true.*"targets"/s },
  "api-organiser.md": { needs: ["curl"], prints: /^{"id":/ },
  "backups.md": {
    async before({ save }, server) {
      await server.patch("event", { game: "royale" });
      save("ringside-backup-2026-05-09-14-30.db", await server.get("backup"));
    },
    prints: /Game +royale/,
  },
  "class.md": {
    async before({ save }, server) {
      await server.post("roster", { csv: samplesIn("class.md", "csv")[0] });
      const { token } = await server.post("entrants/Ada Lovelace/token");
      await server.post("me/maze/versions", { files: { "bot.js": EATER } }, token);
      save("hand-ins.zip", await server.get("hand-ins.zip?game=maze"));
      expect(`${await server.get("roster.csv")}`).toContain("Ada Lovelace,101,ada@example.org");
    },
    prints: /Ada Lovelace.*Alan Turing/s,
  },
  "compare.md": { options: { "compare maze": "--jobs 1" } },
  "due-dates.md": { needs: ["curl"], prints: /"dueAt":/ },
  "first-bot.md": { needs: ["python3", ...JAVA] },
  "games/maze.md": { saves: { "text 0": "tiny.txt" }, prints: /1 {2}mouse +4\n.*after 7 rounds \(rice-gone\)/s },
  "games/royale.md": { needs: ["python3"], prints: /first wins after 20 rounds/ },
  "games/zombies.md": {
    needs: ["python3"],
    options: { "first.js": `${USUAL_OPTIONS.match} --replay a.ringside` },
    after: ["ringside replay data a.ringside"],
    prints: [gave("first", "build"), gave("first 2", "build")],
  },
  "games/zombies-java.md": { needs: JAVA },
  "games/zombies-rules.md": {
    saves: { "xml 0": "map.xml" },
    after: ["ringside match zombies --map map.xml --bot warden --bot random"],
  },
  "games/zombies-sdk.md": {
    needs: ["python3"],
    before: ({ run }) => run("ringside init zombies --language python"),
    after: [
      "ringside match zombies --map skirmish --bot escort.js --bot escort.py --replay a.ringside",
      "ringside match zombies --map skirmish --bot gatherer.js --bot lookahead.js --replay b.ringside",
      "ringside replay data a.ringside b.ringside",
    ],
    prints: [gave("escort", "build"), gave("escort 2", "build"), gave("gatherer", "move"), gave("lookahead", "build")],
  },
  "grading.md": { before: ({ save }) => save("hand-ins.zip", zipOf({ "ada/bot.js": EATER, "bo/bot.js": EATER })) },
  "jail.md": { needs: [...JAIL, "python3", ...JAVA] },
  "joining.md": {
    async before({ run, replace }, server) {
      await run("ringside init");
      await run("ringside init --language python");
      replace("TOKEN", (await server.post("entrants", { name: "ada" }, null)).token);
    },
    prints: /Handed in version 1 of ada's maze bot/,
  },
  "learning.md": { needs: ["python3", NUMPY], options: { "train.py": "1" } },
  "maps.md": {
    async before({ run, save }) {
      await run("ringside init");
      save("my-map.txt", samplesIn("games/maze.md", "text")[0]);
    },
  },
  "offline-tournaments.md": { saves: { "csv 0": "class.csv" } },
  "protocol.md": {
    needs: ["python3"],
    saves: { "python 0": "bot.py" },
    after: ['ringside match maze --bot "python3 bot.py" --bot greedy'],
  },
  "replays.md": { needs: ["jq"], options: { match: "" } },
  "rosters.md": { saves: { "csv 0": "class.csv" }, prints: /Lovelace Ada/ },
  "sandbox.md": {
    saves: { "ts 0": "searcher.ts" },
    options: { "searcher.ts": "--rounds 1" },
    prints: /searcher used [5-9]\d\.\d% of its budget/,
    after: ["ringside match maze --bot searcher.ts --bot greedy --sandbox"],
  },
  "sdk.md": {
    needs: ["python3"],
    saves: { "ts 0": "counter.ts", "python 0": "typed.py" },
    before: ({ run }) => run("ringside init --language python"),
    after: ["ringside match maze --bot counter.ts --bot typed.py"],
  },
  "starters.md": { needs: JAVA },
};
