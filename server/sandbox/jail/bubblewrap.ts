import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Writable } from "node:stream";
import which from "which";
import { adopt } from "../../../client/sdk/process/tree.ts";
import { MB } from "../limits.ts";
import { filterFor, PROCESSORS } from "./filter.ts";
import { type Caps, DISK_MB, OPEN_FILES, USUAL_CAPS } from "./limits.ts";
import { mountsOf } from "./mounts.ts";
import { strayDescriptors } from "./stray-descriptors.ts";

/** Where a bot finds its own files, and where those of Ringside are. */
export const BOT_FOLDER = "/bot";
export const OWN_FOLDER = "/ringside";

/** What to run in the jail. `command` starts with a real path, and `files` are by their paths inside. */
export type Program = { command: string[]; files: ReadonlyMap<string, Uint8Array>; caps?: Caps };

export type Spawn = (program: Program) => ChildProcessWithoutNullStreams;

const FIRST_FD = 3;

const limitsOf = ({ memoryMb, threads }: Caps) => [
  ...[`--as=${memoryMb * MB}`, `--nproc=${threads}`, `--nofile=${OPEN_FILES}`, `--fsize=${DISK_MB * MB}`],
  ...[`--stack=${8 * MB}`, "--sigpending=256", "--core=0"],
];

const ENVIRONMENT = {
  RINGSIDE_BOT_DIR: BOT_FOLDER,
  HOME: "/tmp",
  LANG: "C.UTF-8",
  // Otherwise these two reserve memory by the number of cores.
  MALLOC_ARENA_MAX: "1",
  OMP_NUM_THREADS: "1",
};

/** Gives a way to start programs that see `shown` and not `hidden`. Throws with a clause if this machine has none. */
export function bubblewrap(shown: readonly string[], hidden: readonly string[]): Spawn {
  if (process.platform !== "linux") throw new Error("the jail needs Linux");
  if (!(process.arch in PROCESSORS)) throw new Error("the jail needs an x86-64 or ARM64 processor");
  const bwrap = find("bwrap", "bubblewrap");
  const prlimit = find("prlimit", "util-linux");
  const setpriv = isRoot() ? [find("setpriv", "util-linux")] : [];
  const filter = filterFor(process.arch as keyof typeof PROCESSORS);
  const mounts = mountsOf([...shown, prlimit, ...setpriv], hidden);
  const strays = strayDescriptors();

  return ({ command, files, caps = USUAL_CAPS }) => {
    const inputs = new Map([filter, ...files.values()].map((bytes, index) => [FIRST_FD + index, bytes]));
    // Neither Node nor bubblewrap closes a stray. So an empty pipe takes its place, which bubblewrap reads and closes.
    const covered = strays.filter((fd) => !inputs.has(fd));
    for (const fd of covered) inputs.set(fd, new Uint8Array());
    const args = [
      ...covered.flatMap((fd) => ["--args", `${fd}`]),
      ...["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--hostname", "jail"],
      ...["--die-with-parent", "--seccomp", `${FIRST_FD}`, "--cap-drop", "ALL"],
      ...(setpriv.length > 0 ? ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"] : ["--unshare-user"]),
      ...["--perms", "1777", "--size", `${DISK_MB * MB}`, "--tmpfs", "/tmp", ...mounts],
      ...["--dir", "/dev"],
      ...["/dev/null", "/dev/random", "/dev/urandom"].flatMap((device) => ["--dev-bind", device, device]),
      // A real /proc would open the jail's first process to the bot. Programs need only this, to find their libraries.
      ...["--dir", "/proc/self", "--symlink", command[0]!, "/proc/self/exe"],
      // The files come through pipes, so that none is left on the disk however the server ends.
      ...[...files.keys()].flatMap((path, index) => ["--file", `${FIRST_FD + 1 + index}`, path]),
      ...["--dir", BOT_FOLDER, "--chdir", BOT_FOLDER, "--remount-ro", "/", "--"],
      ...setpriv.flatMap(asStranger),
      ...[prlimit, ...limitsOf(caps), "--", ...command],
    ];
    const length = Math.max(...inputs.keys()) + 1;
    const stdio = Array.from({ length }, (_, fd) => (fd < FIRST_FD || inputs.has(fd) ? "pipe" : "ignore"));
    // In a session of its own it has no terminal, and one signal reaches all of it.
    const child = spawn(bwrap, args, { stdio, detached: true, cwd: "/", env: ENVIRONMENT });
    for (const [fd, bytes] of inputs) (child.stdio?.[fd] as Writable | undefined)?.on("error", () => {}).end(bytes);
    return adopt(child as ChildProcessWithoutNullStreams);
  };
}

function find(program: string, from: string): string {
  const path = which.sync(program, { nothrow: true });
  if (!path) throw new Error(`${from} is not installed (there is no ${program} on the PATH)`);
  return path;
}

/** The root of a container that has its own users is an ordinary user to the kernel. */
const isRoot = () => process.getuid!() === 0 && /^\s*0\s+0\s/.test(readFileSync("/proc/self/uid_map", "utf8"));

/** The kernel counts threads by user, and never root's. So each program becomes a user whom nothing else is. */
function asStranger(setpriv: string): string[] {
  const id = randomInt(0x70000000, 0x7ffe0000);
  return [setpriv, `--reuid=${id}`, `--regid=${id}`, "--clear-groups", "--inh-caps=-all", "--"];
}
