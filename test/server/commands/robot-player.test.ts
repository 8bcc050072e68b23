import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findBot, findHandIn } from "../../../server/match/bot-source.ts";
import { packagePath } from "../../../server/paths.ts";
import { NO_FAULTS } from "../../support/bots.ts";
import { ringside, scratch, startNode } from "../../support/cli.ts";
import { pathWith } from "../../support/jail.ts";
import { testWith } from "../../support/needs.ts";
import { crowdedMap, robotPlayer } from "../../support/robot-players.ts";
import { spawnServer, startServer } from "../../support/server.ts";

/** Java 8 that later versions refuse, with all that real entries have around them. */
const OLD_REPOSITORY = {
  "src/team/RobotPlayer.java": `package team;
    import static battlecode.common.Clock.yield;
    import battlecode.common.*;
    import battlecode.world.signal.RubbleChangeSignal;
    import team.nav.*;
    // Größe ≤ 5
    public class RobotPlayer extends Bot {
      public static void run(RobotController rc) {
        Record _ = new Record();
        System.out.println("é" + ++count + _.next() + team.test.Used.NAME + scala.Int.MaxValue());
        while (true) yield();
      }
    }`,
  "src/team/Bot.java": "package team; class Bot { static int count; }",
  "src/team/nav/Record.java":
    "package team.nav; public class Record { static int n; public int next() { return ++n; } }",
  "src/team/test/Used.java": 'package team.test; public class Used { public static String NAME = " used "; }',
  "src/team/test/NavTest.java": "package team.test; import org.junit.Test; class NavTest {}",
  "src/team/battlecode/common/Clock.java": "package battlecode.common; class Clock {}",
  "src/other/RobotPlayer.java": robotPlayer("other", "com.sun.glass.ui.Robot robot;"),
  "test/team/PlayerTest.java": "package team; import org.junit.Test; class PlayerTest {}",
};

testWith("javac")("with only a JDK and an ASCII locale, the kit plays one package of an old repository", async () => {
  const files = Object.entries(OLD_REPOSITORY).map(([path, text]) => [`über/${path}`, text]);
  const cwd = scratch({ ...Object.fromEntries(files), "map.xml": crowdedMap(2) });
  const args = ["match", "zombies", "--bot", "über/src/team", "--bot", "random", "--map", "map.xml", "--rounds", "2"];
  const env = { PATH: pathWith("javac"), RINGSIDE_HOME: join(cwd, "home"), LC_ALL: "C" };
  const kit = packagePath("dist/web/ringside.mjs");
  const { stdout, stderr } = await startNode([kit, ...args, "--deadline", "30000", "--json"], { cwd, env }).done;
  // Each robot counts from 1, in the sub-package too.
  expect(stderr).toMatch(/^(\[team\] \[A:\w+#\d+@0\] é11 used 2147483647\n){2}$/);
  expect(JSON.parse(stdout).players[0].faults).toEqual(NO_FAULTS);
});

testWith("javac").for([
  [
    "an error",
    { "team/RobotPlayer.java": robotPlayer("team", "var newer = 1;\nint a = other.Near.A;") },
    /^ringside: team: RobotPlayer\.java, line 6: package other does not exist; .* only its own package .*\n$/,
  ],
  [
    "a file in UTF-16",
    { "team/RobotPlayer.java": Buffer.from(`\uFEFF${robotPlayer("team")}`, "utf16le") },
    /^ringside: team: RobotPlayer\.java: the file is not UTF-8 text; save it again as UTF-8\n$/,
  ],
  [
    "no run",
    { "team/RobotPlayer.java": robotPlayer("team").replace("static", "") },
    /^ringside: team: RobotPlayer\.java: .* has no public static void run\(RobotController rc\)\n$/,
  ],
  [
    "no RobotPlayer",
    { "team/Bot.java": robotPlayer("team").replace("RobotPlayer", "Bot") },
    /^ringside: team: Bot\.java, line 2: battlecode\.common is only for a package whose RobotPlayer\.java [^\n]*\n$/,
  ],
])("a package with %s is refused before the match", async ([, files, said]) => {
  const cwd = scratch({ ...files, "other/Near.java": "package other; public class Near { public static int A; }" });
  const { code, stderr } = await ringside(["match", "zombies", "--bot", "team", "--bot", "random"], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringMatching(said)]);
});

test.for(["team", "src/team", "scaffold/src/team"])("the only package of a repository is found at %s", (path) => {
  const repository = scratch({
    [`${path}/RobotPlayer.java`]: robotPlayer("team"),
    [`${path}/old/RobotPlayer.java`]: robotPlayer("team.old"),
    [`${path}/notes.txt`]: "",
    "tools/latin.py": Buffer.from("# é", "latin1"),
  });
  const [folder, file] = [join(repository, path), join(repository, path, "RobotPlayer.java")];
  expect(findBot(repository, [])).toMatchObject({ file, folder });
  expect(findBot(file, [])).toMatchObject({ name: "team", file, folder });
  const handedIn = (given) => [...findHandIn(given).code.files.keys()];
  expect(handedIn(repository)).toEqual(["RobotPlayer.java", "notes.txt", "old/RobotPlayer.java"]);
  expect(handedIn(file)).toEqual(["RobotPlayer.java", "old/RobotPlayer.java"]);
});

test("the packages of a repository over a hand-in's limits are listed by paths that --bot takes", async () => {
  const packages = ["my scaffold/src/late", "src/early", "warden"];
  const cwd = scratch({
    ...Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`maps/${at}.xml`, ""])),
    ...Object.fromEntries(packages.map((path) => [`${path}/RobotPlayer.java`, robotPlayer("any")])),
  });
  symlinkSync(join(cwd, "maps"), join(cwd, "more"), "junction");
  for (const more of [[], ["--sandbox"]]) {
    const { code, stderr } = await ringside(["match", "zombies", "--bot", ".", ...more], { cwd });
    expect([code, stderr.split(": ").at(-1)]).toEqual([
      2,
      'There are 3 packages with a RobotPlayer; give one of them:\n  "my scaffold/src/late"\n  src/early\n  ./warden\n',
    ]);
  }
});

test("a RobotPlayer is refused for another game, before a match and at hand-in", async () => {
  const files = { "team/RobotPlayer.java": robotPlayer("team") };
  const why = "A RobotPlayer on Battlecode's API plays only zombies, and not maze.";
  const { code, stderr } = await ringside(["match", "maze", "--bot", "team"], { cwd: scratch(files) });
  expect([code, stderr]).toEqual([2, `ringside: team: ${why}\n`]);

  const server = await startServer();
  const { token } = await server.post("entrants", { name: "ada" }, null);
  const answer = await server.request("POST", "me/maze/versions", { files }, token);
  expect(answer).toMatchObject({ status: 400, body: { error: why } });
});

testWith("javac")("serve says when the RobotPlayer of a --bot cannot play the event's game", async () => {
  const folder = scratch({ "team/RobotPlayer.java": robotPlayer("team") });
  const server = await spawnServer({ args: ["--bot", `ada=${join(folder, "team")}`] });
  await server.process.waitFor(/The --bot for ada cannot play the event's game\. .* only zombies, and not maze\./);
});
