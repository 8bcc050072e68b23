// `npm run limits [WORD...]` tries each row of docs/limits.md, or the rows that have one of these words.
import { startVitest } from "vitest/node";
import { ROWS } from "./page.ts";
import { SUITE_TESTS } from "./suite-tests.ts";

const HEAP_MB = 512;

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const isWanted = (row) => words.length === 0 || words.some((word) => row.toLowerCase().includes(word));
const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** A row that names no test of the suite has a trial of its own. In a title, `%s` stands for any text. */
function testsOf(row) {
  const tests = SUITE_TESTS[row]?.map(([file, title]) => [`test/${file}.test.ts`, title]);
  return (tests ?? [["test/limits/run.ts", row]]).map(([file, title]) => ({
    file,
    pattern: `^\\s*${escaped(title).replaceAll("%s", ".*")}$`,
  }));
}

const rows = ROWS.map(([row]) => row).filter(isWanted);
const tests = rows.flatMap(testsOf);

// Every process of the run inherits these.
process.env.LONG_TESTS = "1";
process.env.NODE_OPTIONS = `--max-old-space-size=${HEAP_MB}`;
const vitest = await startVitest("test", [], {
  watch: false,
  include: [...new Set(tests.map(({ file }) => file))],
  // A test's full name begins with those of the groups that it is in.
  testNamePattern: tests.map(({ pattern }) => pattern.slice(1)).join("|"),
  setupFiles: ["test/limits/caps.ts"],
  execArgv: ["--expose-gc"],
  testTimeout: 600_000,
  reporters: ["verbose"],
  hideSkippedTests: true,
});

function resultsOf({ file, pattern }) {
  const module = vitest.state.getTestModules().find(({ moduleId }) => moduleId.endsWith(file));
  const found = [...(module?.children.allTests() ?? [])].filter(({ name }) => name.match(pattern));
  return found.length > 0 ? found.map((test) => ({ ...test.result(), ...test.meta() })) : [{ state: "missing" }];
}

console.log("Result   CPU s  Peak MB  Limit");
for (const row of rows) {
  const results = testsOf(row).flatMap(resultsOf);
  const { state, note } = results.find(({ state }) => state !== "passed") ?? results[0];
  const most = (figure) => Math.max(...results.map((result) => result[figure] ?? 0));
  const [cpu, memory] = [most("cpu").toFixed(1).padStart(6), most("memoryMb").toFixed(0).padStart(8)];
  console.log(`${state.padEnd(7)} ${cpu} ${memory}  ${row}${note ? ` (${note})` : ""}`);
  if (state !== "passed" && !note) process.exitCode = 1;
}
await vitest.close();
