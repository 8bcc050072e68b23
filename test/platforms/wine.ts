// Runs Windows programs under Wine, on a drive C: of their own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { packagePath } from "../../server/paths.ts";
import { testWith } from "../support/needs.ts";
import { until } from "../support/server.ts";

/** A conda environment for win-64 with nodejs, python and openjdk. .ci/run makes one. */
const TOOLS = process.env.RINGSIDE_WINDOWS_TOOLS ?? "";
const JDK = join(TOOLS, "Library/lib/jvm/bin");

/** Python takes no Linux file for its streams, so Node gives other programs Windows pipes. They end when it does. */
const RELAY = `const child = child_process.spawn(process.argv[1], process.argv.slice(2));
  for (const stream of ["stdout", "stderr"]) child[stream].pipe(process[stream]);
  child.on("close", (code) => (process.exitCode = code));`;

export const windowsTest = testWith("wine", { name: "RINGSIDE_WINDOWS_TOOLS", isThere: Boolean(TOOLS) });

/** A Linux path as a Windows program reaches it. */
export const onDriveZ = (path) => `Z:${path.replaceAll("/", "\\")}`;

export async function bootWindows() {
  if (!TOOLS) throw new Error("RINGSIDE_WINDOWS_TOOLS is not set.");
  const prefix = mkdtempSync(join(tmpdir(), "ringside-wine-"));
  const env = {
    ...{ PATH: process.env.PATH, HOME: prefix, LANG: "C.UTF-8", NO_COLOR: "1" },
    ...{ WINEPREFIX: prefix, WINEDEBUG: "-all", WINEPATH: [TOOLS, JDK].map(onDriveZ).join(";") },
    NODE_OPTIONS: `--require "Z:${packagePath("test/platforms/no-keep-alive.cjs")}"`,
    // Wine would offer to download the first two.
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
  };
  const system = (program, ...args) => once(spawn(program, args, { env, stdio: "ignore" }), "exit");
  await system("wine", "winecfg", "-v", "win10");
  // Wine's desktop starts with the first program that wants one, such as Java, and would hold that one's pipes open.
  const desktop = spawn("wine", ["cmd", "/k", "winecfg /v & echo started"], { env, stdio: ["pipe", "pipe", "ignore"] });
  for await (const text of desktop.stdout.iterator({ destroyOnReturn: false })) if (text.includes("started")) break;
  let count = 0;

  /** Like `start` in support/cli.ts. Both streams go to one file, as Node for Windows cannot write to a Linux pipe. */
  function start([program, ...args], cwd) {
    const log = join(prefix, `${count++}.log`);
    const [input, output] = [openSync("/dev/null"), openSync(log, "w")];
    const words = program === "node" ? args : ["-e", RELAY, program, ...args];
    const child = spawn("wine", [join(TOOLS, "node.exe"), ...words], { cwd, env, stdio: [input, output, output] });
    for (const file of [input, output]) closeSync(file);
    const printed = () => readFileSync(log, "utf8").replaceAll("\r\n", "\n");
    const done = once(child, "exit").then(([code]) => ({ code, output: printed() }));
    const kill = () => child.kill("SIGKILL") && done;
    onTestFinished(kill);
    const waitFor = (pattern) =>
      until(() => {
        const hasEnded = child.exitCode !== null || child.signalCode !== null;
        const found = printed().match(pattern);
        if (!found && hasEnded) throw new Error(`It ended without printing ${pattern}:\n${printed()}`);
        return found;
      });
    return { child, done, kill, waitFor };
  }

  return {
    start,
    /** What a program that must succeed has printed. */
    async run(command, cwd) {
      const { code, output } = await start(command, cwd).done;
      if (code !== 0) throw new Error(`${command.join(" ")} ended with ${code}:\n${output}`);
      return output;
    },
    /** A new folder, whose path has a space, a letter of Windows' Western code page, and one outside it. */
    folder() {
      const folder = join(prefix, "drive_c", `Zoë Łuk ${count++}`);
      mkdirSync(folder);
      return folder;
    },
    async shutDown() {
      desktop.stdin.end("exit\r\n");
      await system("wineserver", "--wait");
      rmSync(prefix, { recursive: true, force: true });
    },
  };
}
