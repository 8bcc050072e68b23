import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { Jails } from "../../../../server/match/jails.ts";
import { packagePath } from "../../../../server/paths.ts";
import { MB } from "../../../../server/sandbox/limits.ts";
import { MemoryPool } from "../../../../server/sandbox/memory-pool.ts";
import { codeOf } from "../../../../shared/code/bot-code.ts";
import { NO_FAULTS, starter } from "../../../support/bots.ts";
import { javaJailTest, playJailed } from "../../../support/jail.ts";
import { crowdedMap, robotPlayer } from "../../../support/robot-players.ts";

let opened;
const jails = () => (opened ??= Jails.open([], ["java"]));
const play = async (files, terms) => playJailed(await jails(), files, terms);
const refusal = async (files) =>
  (await jails())
    .of("java")
    .check(codeOf(Object.entries(files)))
    .catch((error) => error);

javaJailTest("the release's starter plays as it was handed out", async () => {
  const files = ["Bot.java", "Ringside.java"].map((name) => [
    name,
    readFileSync(packagePath(`test/fixtures/release-starter/${name}`)),
  ]);
  const { result } = await play(Object.fromEntries(files), { rounds: 40 });
  expect([result.winner, result.players[0].faults]).toEqual([0, NO_FAULTS]);
});

javaJailTest.for([
  ["the royale starter", "client/starters/java/royale.java", { game: "royale" }],
  [
    "the earlier zombies starter",
    "test/fixtures/java/whole-team/Bot.java",
    { game: "zombies", map: { name: "skirmish" } },
  ],
])("%s beats random with no fault", async ([, path, terms]) => {
  const { result, notes } = await play({ "Bot.java": readFileSync(packagePath(path)) }, terms);
  expect([result.winner, result.players[0].faults, notes]).toEqual([0, NO_FAULTS, []]);
});

javaJailTest("a project from Windows reads its data, marks the board, and its errors lead to their lines", async () => {
  const bot = `\uFEFFpackage ada.bot;
    import java.nio.file.*;
    public class Bot implements Ringside.Actor {
      public Object act(Ringside.Json view, Ringside.Context context) throws Exception {
        if (context.round == 1) return ada.Search.fail();
        if (context.round == 2) return act(view, context);
        if (context.round == 3) return view.get("x").text();
        if (context.round == 4) crash();
        for (String name : new String[] {"near.txt", "/far.txt"})
          Ringside.debug(new String(Bot.class.getResourceAsStream(name).readAllBytes()));
        Ringside.debugDot(1, 2, "red");
        System.out.println("é" + Files.readString(Path.of(System.getenv("RINGSIDE_BOT_DIR"), "top.txt")));
        return "SLEEP";
      }
      void crash() throws Exception {
        Thread thread = new Thread(ada.Search::fail);
        thread.start();
        thread.join();
        System.exit(3);
      }
      public static void main(String[] args) {
        Ringside.run("maze", Bot::new, args);
      }
    }`;
  const { notes, journal } = await play(
    {
      "src/main/java/ada/bot/Bot.java": bot.replaceAll("\n", "\r\n"),
      "src/main/java/ada/bot/near.txt": "nëar",
      "src/main/java/ada/Search.java": `package ada;\npublic class Search {\n  public static Object fail() { throw new IllegalStateException("two\\nlines"); }\n}`,
      "src/main/java/module-info.java": "module ada {}",
      "src/main/resources/far.txt": "far",
      "top.txt": "top",
    },
    { rounds: 6 },
  );
  expect(notes[0]).toMatchObject({ log: "étop\n", debug: { text: "nëar\nfar", dots: [{ at: [1, 2], color: "red" }] } });
  const thrown = {
    message: "java.lang.IllegalStateException: two\nlines",
    file: "src/main/java/ada/Search.java",
    line: 3,
  };
  const file = "src/main/java/ada/bot/Bot.java";
  expect(notes.filter(({ error }) => error).map(({ round, error }) => [round, error])).toEqual([
    [1, thrown],
    [2, { message: "java.lang.StackOverflowError", file, line: expect.toBeOneOf([5, 6]) }],
    [3, { message: expect.stringMatching(/\d is not a text$/), file, line: 7 }],
    [4, thrown],
  ]);
  expect(journal[5].receipts[0].fault).toBe("its process exited with code 3.");
});

javaJailTest("code that does not compile is refused with every problem, and so is code with no main", async () => {
  const error = await refusal({
    "Bot.java": 'public class Bot {\n  int é = "a";\n}',
    "lib/Search.java": "package lib;\n\nclass Search { Missing m() { return null; } }",
  });
  expect(error.problems).toEqual([
    { file: "lib/Search.java", line: 3, message: expect.stringMatching(/^cannot find symbol\n.*Missing/) },
    { file: "Bot.java", line: 2, message: expect.stringMatching(/^incompatible types/) },
  ]);
  expect((await refusal({ "Mine.JAVA": "public class Mine { void main() {} }" })).problems).toEqual([
    { file: "Mine.JAVA", message: "the bot cannot start, as it has no public static void main(String[] args)" },
  ]);
});

javaJailTest("a bot that cannot start is refused, and one that waits for its turn is not", async () => {
  const bot = (body) => ({ "Bot.java": `public class Bot {\n${body}\npublic static void main(String[] args) {}\n}` });
  expect((await refusal(bot('static int z = 1 / Integer.parseInt("0");'))).problems).toEqual([
    { file: "Bot.java", line: 2, message: "java.lang.ArithmeticException: / by zero" },
  ]);
  expect((await refusal(bot(""))).message).toMatch(/before its first turn\. Its main must call Ringside\.run/);
  expect(await refusal({ "Bot.java": starter("java/maze.java") })).toBeUndefined();
});

javaJailTest("an endless loop leads to its line, and to the round in which it began", async () => {
  const bot = `public class Bot {
    public static void main(String[] args) {
      Ringside.run("maze", () -> (view, context) -> {
        while (context.round == 1) {}
        return "SLEEP";
      }, args);
    }
  }`;
  const { notes } = await play({ "Bot.java": bot }, { rounds: 6, clock: { deadlineMs: 400, bankMs: 0 } });
  expect(notes).toMatchObject([
    { round: 1, error: { file: "Bot.java", line: 4, message: expect.stringMatching(/still/) } },
  ]);
});

javaJailTest("a RobotPlayer has room for 300 robots of 1 MB each, and the pool sets that aside", async () => {
  const body = `byte[] held = new byte[1 << 20];
    Clock.yield();
    if (rc.getType() == RobotType.ARCHON) throw new Exception(rc.getRobotCount() + " robots");
    while (held[0] == 0) Clock.yield();`;
  const pool = new MemoryPool(4000 * MB);
  let heldMb;
  const { result, notes } = await play(
    { "src/team/RobotPlayer.java": robotPlayer("team", body), "src/other/Broken.java": "class {" },
    {
      ...{ game: "zombies", map: { name: "crowded", text: crowdedMap(300) }, rounds: 2, pool },
      record() {
        heldMb = Math.floor(pool.heldBytes / MB);
      },
    },
  );
  expect([result.players[0].faults, heldMb]).toEqual([NO_FAULTS, 2120]);
  expect(notes.filter(({ error }) => error)).toMatchObject([
    { round: 1, error: { message: "java.lang.Exception: 300 robots", file: "team/RobotPlayer.java", line: 7 } },
  ]);
});
