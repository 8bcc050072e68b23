import { readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { describe, expect, onTestFinished, test } from "vitest";
import { checkCode } from "../../../../server/match/languages.ts";
import { packagePath } from "../../../../server/paths.ts";
import { nameOf, unsigned } from "../../../../server/sandbox/counting/binary.ts";
import { OP } from "../../../../server/sandbox/counting/instructions.ts";
import { ModuleParts } from "../../../../server/sandbox/counting/module.ts";
import { packLines, readAuthorsRows } from "../../../../server/sandbox/wasm/lines.ts";
import { NO_FAULTS } from "../../../support/bots.ts";
import { testWith } from "../../../support/needs.ts";
import { codeFrom, playSeat, sandboxOf } from "../../../support/sandbox.ts";
import { assemble, buildC, CLANG, I32, signature, V128 } from "../../../support/wasm.ts";

const NO_LIBRARY = ["-O2", "-g", "-nostdlib", "-Wl,--no-entry,--export=g"];

function open(wasm, files = {}, options = {}) {
  const sandbox = sandboxOf({ "bot.wasm": wasm, ...files }, { spec: { budgetFactor: 0.1 }, ...options });
  onTestFinished(() => sandbox.seat.close());
  return sandbox;
}

/** Does what its view names. */
const OBEDIENT = `#include "ringside.h"
#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <unistd.h>
#include <wasi/api.h>
static int turns;
__attribute__((noinline)) static void spin(long long passes) {
  for (volatile long long i = 0; i < passes; i++);
}
static void (*volatile dive)(void);
static void deeper(void) { dive(); turns++; }
static void act(const Json *view, const Context *context) {
  turns++;
  if (json_is(view, "do", "spin")) spin(json_get(view, "passes")->number);
  if (json_is(view, "do", "crash")) *(volatile int *)-4 = 1;
  assert(!json_is(view, "do", "abort"));
  if (json_is(view, "do", "dive")) (dive = deeper)();
  if (json_is(view, "do", "hoard")) for (;;) { char *volatile more = malloc(1 << 24); if (!more) abort(); }
  if (json_is(view, "do", "exit")) exit(3);
  if (json_is(view, "do", "sleep")) usleep(10000);
  if (json_is(view, "do", "flood")) for (int i = 0; i < 2000; i++) printf("%1000s", "");
  if (json_is(view, "do", "open")) {
    char text[9] = "";
    FILE *file = fopen(json_get(view, "path")->text, json_get(view, "mode")->text);
    return answer("\\"%s\\"", file ? fgets(text, 9, file) : strerror(errno));
  }
  if (json_is(view, "do", "list")) {
    DIR *folder = opendir("data/../..");
    for (struct dirent *entry; (entry = readdir(folder));) puts(entry->d_name);
  }
  if (json_is(view, "do", "lie")) {
    __wasi_size_t size;
    __wasi_ciovec_t far = {(const uint8_t *)-16, 32};
    __wasi_fd_t fd;
    return answer("[%d,%d,%d,%d]", __wasi_fd_write(2, &far, 1, &size), __wasi_random_get((uint8_t *)8, -1),
      __wasi_fd_write(9, &far, 0, &size), __wasi_sock_accept(3, 0, &fd));
  }
  if (json_is(view, "do", "roll")) {
    unsigned byte = 0;
    getentropy(&byte, 3);
    return answer("[%u,%d,%f]", byte, rand(), ringside_now_ms());
  }
  debug("\\"%d\\"\\n", turns);
  answer("%d", turns);
}
int main(void) { return ringside_run(act); }
`;

describe("built by clang", () => {
  const test = testWith(CLANG);
  let built = null;
  const obedient = () => {
    built ??= buildC(OBEDIENT);
    return built;
  };

  test.each([
    ["maze", "maze", ["random"], { options: { rounds: 100 } }],
    ["royale", "royale", ["random"], {}],
  ])("the C starter beats random at %s", async (game, file, others, request) => {
    const wasm = buildC(readFileSync(packagePath(`client/starters/c/${file}.c`)), ["-O2", "-Wall", "-Werror"]);
    const { result } = await playSeat(game, { source: { "bot.wasm": wasm } }, others, request);
    expect(result.players[0]).toMatchObject({ rank: 1, faults: NO_FAULTS });
  });

  test("it reads its own files and no others, and a call that lies gets an errno", async () => {
    const sandbox = open(obedient(), { "data/book.txt": "e4" });
    const opening = async (path, mode = "r") => (await sandbox.turn({ do: "open", path, mode })).action;
    expect(await opening("data/book.txt")).toBe("e4");
    expect(await opening(`../../..${packagePath("package.json")}`)).toBe("No such file or directory");
    expect(await opening("data/book.txt", "a")).toBe("Read-only file system");
    expect(await sandbox.turn({ do: "list" })).toMatchObject({ action: 4, debug: '"4"\n' });
    expect(sandbox.log).toBe("bot.wasm\ndata\n");
    expect((await sandbox.turn({ do: "lie" })).action).toEqual([21, 21, 8, 52]);
  });

  test("one that overruns goes on in its next turn, which it answers on what is left", async () => {
    const { turn } = open(obedient());
    const { budget } = await turn({ do: "spin", passes: 1e6 });
    const late = await turn({ do: "spin", passes: (1.5e6 * budget.allowed) / budget.used });
    expect(late.stopped).toBe(
      "the bot was stopped at bot.c, line 9: it used up its budget of 90,000,000 instructions.",
    );
    const next = await turn({});
    expect(next.action).toBe(3);
    expect(next.budget.used / next.budget.allowed).toBeCloseTo(0.5, 1);
    expect((await turn({ do: "sleep" })).budget.used / 30_000_000).toBeCloseTo(1, 1);
  });

  test.each([
    ["crash", "it crashed: memory access out of bounds", 16],
    ["abort", "it aborted, as it does on a panic or a failed assertion", 17],
    ["dive", "its calls were nested too deeply", 12],
    ["hoard", "it needed more than 128 MB of memory", 19],
    ["exit", "its program exited with code 3", 20],
  ])("after a %s it starts afresh, and the error leads to the line", async (what, message, line) => {
    const { turn } = open(obedient());
    await turn({});
    expect((await turn({ do: what })).error).toEqual({ message, file: "bot.c", line });
    expect((await turn({})).action).toBe(1);
  });

  test("an answer of over 1 MB is dropped", async () => {
    const { turn } = open(obedient(), {}, { spec: { budgetFactor: 1 } });
    expect((await turn({ do: "flood" })).stopped).toContain("over the limit of 1 MB");
    expect((await turn({})).action).toBe(2);
  });

  test("clocks and chance come from the count and the seed", async () => {
    const rolls = await Promise.all(
      ["one", "one", "two"].map((botSeed) => open(obedient(), {}, { botSeed }).turn({ do: "roll" })),
    );
    expect(rolls[1]).toEqual(rolls[0]);
    for (const at of [0, 1]) expect(rolls[2].action[at]).not.toBe(rolls[0].action[at]);
  });

  test.each([[["-O0", "-gdwarf-5"]], [["-O2", "-gdwarf-3"]]])("lines are read from a build with %s", async (flags) => {
    expect((await open(buildC(OBEDIENT, flags)).turn({ do: "crash" })).error).toMatchObject({
      file: "bot.c",
      line: 16,
    });
  });

  test("a stop in a library's code that was inlined leads to the author's call", async () => {
    const source = `#include "ringside.h"
      static void act(const Json *view, const Context *context) {
        Json *volatile nowhere = (Json *)-8;
        answer("%d", json_at(nowhere, 0)->length);
      }
      int main(void) { return ringside_run(act); }`;
    expect((await open(buildC(source)).turn()).error).toMatchObject({ file: "bot.c", line: 4 });
  });

  test("whatever is changed in its DWARF, a module is still taken", () => {
    const { custom } = new ModuleParts(
      buildC("static int f(int n) { return n * n; } int g(int n) { return f(n); }", NO_LIBRARY),
    );
    expect(readAuthorsRows(custom).map(({ line }) => line)).toContain(1);
    const random = seedrandom.alea("dwarf");
    for (let change = 0; change < 2000; change++) {
      const [name, bytes] = [...custom][change % custom.size];
      const changed = new Map(custom).set(name, bytes.with(Math.floor(random() * bytes.length), random.int32()));
      expect(packLines(readAuthorsRows(changed), []).places.length % 3).toBe(0);
    }
  });

  test("a bot that forgets to flush is told so", async () => {
    const source = `#include <stdio.h>
      int main(void) { char line[999]; setvbuf(stdout, line + 500, _IOFBF, 400); while (fgets(line, 500, stdin)) puts("{\\"id\\":1}"); }`;
    expect((await open(buildC(source)).turn()).stopped).toContain("flush stdout");
  });
});

const command = (code, sections) =>
  assemble([signature([], []), signature([I32], [])], [{ name: "_start", code }], sections);
const importing = (from, name) => ({ import: [[...nameOf(from), ...nameOf(name), 0, 1]] });

test.each([
  [command([], importing("env", "system")), 'The module imports "env.system", and the sandbox has only WASI preview 1'],
  [assemble([signature([], [])], [{ name: "act", code: [] }]), "The module is no WASI command"],
  [
    command([], { memory: [[0, ...unsigned(4096)]] }),
    "The module starts with 256 MB of memory, over the limit of 128 MB.",
  ],
  [
    assemble(
      [signature([], []), signature([], [V128])],
      [{ name: "_start", code: [] }],
      importing("wasi_snapshot_preview1", "sched_yield"),
    ),
    "a call of WASI with other types than its own",
  ],
  [command([]), "Its program ended. It must read stdin in a loop."],
  [command([OP.i32Const, 0, OP.call, 0], importing("wasi_snapshot_preview1", "__proto__")), "Its program ended"],
  [command([], { data: [[0, OP.i32Const, 0x7f, OP.end, 1, 1]] }), "It crashed"],
  [new TextEncoder().encode("int main() {}"), "It is no WebAssembly module that the sandbox can read"],
])("refuses module %#, with the cause", async (wasm, message) => {
  await expect(checkCode(codeFrom({ "bot.wasm": wasm }))).rejects.toThrow(message);
});
