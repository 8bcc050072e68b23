// However a robot's program ends, that costs only the robot, and none of its code sees it.
import { expect } from "vitest";
import { attack } from "../../../shared/games/zombies/drawing.ts";
import { robotTest } from "../../../support/robots/index.ts";
import { Jvm } from "../../../support/robots/jvm.ts";

const MAP = `
  A S G . . . . . . . a
  . . . . . . . . . . .`;

/** The soldier moves and then runs `end`. Its teammates count the team in every round. */
const botThat = (end, members = "") => ({
  run: `if (is(SOLDIER)) { rc.move(SOUTH); ${end} }
    for (;; Clock.yield()) say(rc.getRobotCount());`,
  members: `${members}
    static int deep(int depth) { return deep(depth + 1) + 1; }`,
});

const watched = (code) => `
  try { try { ${code} } catch (Throwable t) { say("seen"); rc.broadcastSignal(1); } }
  finally { say("seen"); rc.broadcastSignal(1); }`;

function expectOnlySoldierLost({ robot, did, said }) {
  expect(robot("S")).toMatchObject({ isAlive: false, x: 1, y: 1 });
  expect(did("S").map((order) => order.split(" ")[1])).toEqual(["move", "disintegrate"]);
  expect(said("S")).not.toContain("seen");
  expect([said("A")[0], said("A").at(-1), said("G").at(-1)]).toEqual(["3", "2", "2"]);
}

// biome-ignore format: a table
for (const [name, end, message] of [
  ["returns", "if (true) return;"],
  ["throws", 'if (true) throw new IllegalStateException("lost");', "java.lang.IllegalStateException: lost"],
  ["lets a refusal through", "rc.move(SOUTH);", "GameActionException"],
  ["fails an assert", "assert false;", "java.lang.AssertionError"],
  ["has a static initialiser that throws", "class Table { final int size = Broken.SIZE; } new Table();", "ArithmeticException"],
  ["disintegrates", watched("rc.disintegrate();")],
  ["disintegrates inside the JDK", watched("Arrays.asList(1, 2).sort((a, b) -> { rc.disintegrate(); return 0; });")],
  ["calls System.exit", watched("System.exit(0);")],
  ["calls System.exit by a reference", watched("java.util.function.IntConsumer exit = System::exit; exit.accept(0);")],
  ["calls Runtime.exit", watched("Runtime.getRuntime().exit(1);")],
  ["calls Runtime.halt", watched("Runtime.getRuntime().halt(1);")],
  ["calls Runtime.halt by a reference", watched("java.util.function.IntConsumer halt = Runtime.getRuntime()::halt; halt.accept(0);")],
  ["overflows its stack", watched("deep(0);"), "java.lang.StackOverflowError"],
  ["overflows its stack in the JDK", watched("List<Object> a = new ArrayList<>(); a.add(a); a.hashCode();"), "StackOverflowError"],
  ["asks for too much memory", watched("say(new long[Integer.MAX_VALUE].length);"), "java.lang.OutOfMemoryError"],
]) {
  robotTest(`a robot that ${name}`, botThat(end, "static class Broken { static int zero, SIZE = 1 / zero; }"), async (play) => {
    // A recursion is suspended whenever its allowance is spent.
    const match = await play(MAP, { rounds: name === "overflows its stack" ? 40 : 2 });
    expectOnlySoldierLost(match);
    const errors = match.answers.flatMap(({ error }) => error?.message ?? []);
    expect(errors).toEqual(message ? [expect.stringContaining(message)] : []);
  });
}

for (const [name, hoard] of [
  ["in a static field", "for (;;) kept = new Object[] {kept, new long[20_000]};"],
  ["in a local", "for (Object own = null; ; ) own = new Object[] {own, new long[20_000]};"],
  [
    "to the last byte",
    "for (int size = 20_000; ; size = Runtime.getRuntime().freeMemory() < 1e6 ? 500 : size) kept = new Object[] {kept, new long[size]};",
  ],
]) {
  robotTest(
    `a robot that fills the heap ${name}`,
    botThat(watched(hoard), "static Object kept;"),
    async (play, player) => {
      expectOnlySoldierLost(await play(MAP, { rounds: 12, jvm: new Jvm(player, ["-Xmx24m"]) }));
    },
  );
}

robotTest(
  "a robot that leaks a little in each turn is ended before the library lacks memory",
  botThat("for (;; Clock.yield()) kept = new Object[] {kept, new long[10_000]};", "static Object kept;"),
  async (play, player) => {
    const match = await play(MAP, { rounds: 300, map: { rounds: 300 }, jvm: new Jvm(player, ["-Xmx16m"]) });
    expectOnlySoldierLost(match);
    const errors = match.answers.flatMap(({ error }) => error?.message ?? []);
    expect(errors).toEqual(["The team's memory is full, and this robot asked for the most."]);
  },
);

robotTest(
  "a robot whose run returns says so, as a beginner has most likely left out the loop",
  botThat("if (true) return;"),
  async (play) => {
    const { said } = await play(MAP, { rounds: 2 });
    expect(said("S")).toEqual(["Its run has returned, so it disintegrates. To live on, it must loop."]);
  },
);

robotTest(
  "a robot is not taken for stuck when the wait for it ends early, as the JVM allows",
  `for (Thread thread : Thread.getAllStackTraces().keySet()) {
    for (int count = 0; is(SOLDIER) && thread.getName().equals("main") && count < 200; count++) {
      java.util.concurrent.locks.LockSupport.unpark(thread);
      Thread.sleep(1);
    }
  }
  say("done");`,
  async (play) => {
    const { robot, said } = await play(MAP, { rounds: 2 });
    expect([robot("S").isAlive, said("S")]).toEqual([true, ["done"]]);
  },
);

robotTest("a robot that blocks inside the JDK", botThat(watched("Thread.sleep(1_000_000);")), async (play) => {
  expectOnlySoldierLost(await play(MAP, { rounds: 2 }));
});

robotTest(
  "a robot that is killed runs no catch and no finally",
  `if (is(SOLDIER)) { ${watched("until(99);")} }
  else for (;; Clock.yield()) say(System.getProperty("seen"));`.replaceAll(
    'say("seen")',
    'System.setProperty("seen", "yes")',
  ),
  async (play) => {
    const { said, robot } = await play("A S . s . a", {
      before: ({ robot }, round) => round === 1 && Object.assign(robot("S"), { health: 1 }),
      rival: ({ robot }, round) => (round === 1 ? { [robot("s").id]: [attack(robot("S"))] } : {}),
      rounds: 5,
    });
    expect([robot("S").isAlive, said("A")]).toEqual([false, Array(5).fill("null")]);
  },
);

robotTest(
  "a robot may catch its own errors",
  `try { assert false; } catch (AssertionError e) { say(e); } finally { say("finally"); }
  try { throw new Error(); } catch (Throwable t) { say(t); }`,
  async (play) => expect((await play(MAP)).said("S")).toEqual(["AssertionError", "finally", "Error"]),
);

robotTest(
  "an uncaught exception names the bot's own file and line",
  {
    run: "if (is(SOLDIER)) $BOT.units.Soldier.act(rc);",
    files: {
      "units/Soldier.java": `public class Soldier {
        public static void act(RobotController rc) throws Exception {
          for (int i = 0; i < 3; i++) if (i > 1) Clock.yield();
          rc.move(NORTH);
        }
      }`,
    },
  },
  async (play) => {
    const { answers, said } = await play(MAP, { rounds: 3 });
    const error = { message: expect.stringContaining("GameActionException"), file: "Soldier.java", line: 4 };
    expect(answers.map((answer) => answer.error)).toEqual([undefined, error, undefined]);
    expect(said("S").join("\n")).toContain("Soldier.act(Soldier.java:4)");
  },
);

robotTest(
  "a RobotPlayer with no run kills each robot",
  { files: { "RobotPlayer.java": "public class RobotPlayer {}" } },
  async (play) => {
    const { state, answers } = await play(MAP);
    expect(state.world.robotsOf("A")).toEqual([]);
    expect(answers[0].error.message).toContain("run");
  },
);
