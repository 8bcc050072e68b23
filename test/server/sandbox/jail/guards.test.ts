import { once } from "node:events";
import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { Jail } from "../../../../server/sandbox/jail/jail.ts";
import { findPython } from "../../../../server/sandbox/jail/python.ts";
import { runToEnd } from "../../../../server/sandbox/jail/run-to-end.ts";
import { codeOf } from "../../../../shared/code/bot-code.ts";
import { scratch } from "../../../support/cli.ts";
import { descendantsOf, jailTest, pathWith, pythonOnly, stateOf } from "../../../support/jail.ts";
import { until } from "../../../support/server.ts";

/** `tried` gives the name of the error that a step meets, and `most` how often a step succeeds. */
const PRELUDE = `
import ctypes, errno, fcntl, json, mmap, os, resource, signal, socket, sys, threading, time
MB = 1024 * 1024
libc = ctypes.CDLL(None, use_errno=True)
def c(name, *args):
    if getattr(libc, name)(*args) == -1: raise OSError(ctypes.get_errno(), name)
def tried(step):
    try: step()
    except OSError as error: return errno.errorcode[error.errno]
    except ValueError: return "refused"
    return "done"
def most(limit, step):
    kept = []
    for count in range(limit):
        try: kept.append(step(count))
        except (OSError, RuntimeError): return count
    return limit
def tell(**facts): print(json.dumps(facts), flush=True)
`;

let usual;
const usualJail = () => (usual ??= Jail.open(findPython()));

async function started(source, { jail = usualJail(), files = {} } = {}) {
  const jailed = await (await jail).start(codeOf(Object.entries({ "bot.py": PRELUDE + source, ...files })));
  onTestFinished(() => jailed.kill());
  return jailed;
}

async function told(source, options) {
  const { stdout, stderr } = await runToEnd(await started(source, options));
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

function withPath(path, work) {
  vi.stubEnv("PATH", path);
  return work().finally(() => vi.unstubAllEnvs());
}

jailTest("a bot reads its own files, writes only in /tmp, and knows nothing of the server", async () => {
  const secret = join(scratch({ "rival.py": "secret" }), "rival.py");
  const source = `tell(
    own=open("data/wörds.txt").read(),
    others=[tried(lambda: open(path)) for path in (${JSON.stringify(secret)}, "/etc/passwd", "/proc/1/mem")],
    writes=[tried(lambda: open(path, "w")) for path in ("bot.py", "/new", os.__file__ + ".new", "/tmp/new")],
    environment=sorted(os.environ),
    descriptors=[fd for fd in range(1024) if tried(lambda: os.fstat(fd)) == "done"],
    becomesRoot=tried(lambda: os.setresuid(0, 0, 0)) == "done",
  )`;
  expect(await told(source, { files: { "data/wörds.txt": "héllo" } })).toEqual({
    own: "héllo",
    others: ["ENOENT", "ENOENT", "ENOENT"],
    writes: ["EROFS", "EROFS", "EROFS", "done"],
    environment: ["HOME", "LANG", "MALLOC_ARENA_MAX", "OMP_NUM_THREADS", "PWD", "RINGSIDE_BOT_DIR"],
    descriptors: [0, 1, 2],
    becomesRoot: false,
  });
  expect(await told(`tell(left=os.listdir("/tmp").count("new"))`)).toEqual({ left: 0 });
});

jailTest("the data folder is covered even inside a folder that the language needs, or behind a link", async () => {
  const folder = scratch({ "lib/needed": "", "lib/data/event.db": "", "lib/data/inner/needed": "" });
  const [lib, link] = [join(folder, "lib"), join(folder, "link")];
  symlinkSync(lib, link);
  const python = findPython();
  const needs = [...python.needs, lib, link, join(lib, "data/inner")];
  const jail = Jail.open({ ...python, needs }, [join(link, "data")]);
  const source = `os.chdir(${JSON.stringify(folder)})
tell(seen=sorted(os.path.join(at, name) for top in ("lib", "link") for at, _, names in os.walk(top) for name in names),
     write=tried(lambda: open("lib/data/new", "w")))`;
  expect(await told(source, { jail })).toEqual({
    seen: ["lib/data/inner/needed", "lib/needed", "link/needed"],
    write: "EROFS",
  });
});

jailTest("a bot has no network, no other process and no namespace of its own", async () => {
  const listener = createServer();
  const heard = vi.fn();
  await once(listener.on("connection", heard).listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void listener.close());
  const source = `tell(
    connect=tried(lambda: socket.socket().connect(("127.0.0.1", ${listener.address().port}))),
    datagrams=tried(lambda: socket.socketpair(type=socket.SOCK_DGRAM)),
    fork=tried(lambda: os.fork() or os._exit(0)),
    spawn=tried(lambda: os.posix_spawn(sys.executable, ["python", "-V"], {})),
    namespace=tried(lambda: c("unshare", 0x10000000)),
    session=tried(os.setsid),
  )`;
  expect(await told(source)).toEqual({
    ...{ connect: "EPERM", datagrams: "EPERM", fork: "EPERM", spawn: "EPERM" },
    ...{ namespace: "ENOSYS", session: "ENOSYS" },
  });
  expect(heard).not.toHaveBeenCalled();
});

jailTest("memory, threads, open files and disk are capped, with no way round", async () => {
  const facts = await told(`
threading.stack_size(MB // 4)
tell(
    memory=most(1000, lambda _: mmap.mmap(-1, MB, mmap.MAP_PRIVATE)),
    pipes=most(100, lambda _: [os.fdopen(fd) for fd in os.pipe()]),
    disk=most(100, lambda count: os.write(os.open(f"/tmp/{count}", os.O_CREAT | os.O_WRONLY), bytes(MB))),
    threads=most(100, lambda _: threading.Thread(target=time.sleep, args=(60,), daemon=True).start()),
    ways=[tried(way) for way in (
        lambda: mmap.mmap(-1, MB, mmap.MAP_SHARED),
        lambda: os.memfd_create("more"),
        lambda: c("shmget", 0, MB, 0o600),
        lambda: fcntl.fcntl(os.pipe()[0], 1031, MB),
        lambda: resource.setrlimit(resource.RLIMIT_AS, (-1, -1)),
    )],
)`);
  expect(facts).toMatchObject({ pipes: 30, disk: 16, ways: ["EPERM", "ENOSYS", "ENOSYS", "EPERM", "refused"] });
  expect([facts.memory > 650 && facts.memory < 768, facts.threads > 60 && facts.threads < 64]).toEqual([true, true]);
});

jailTest.for([
  ["it made more than 1000 files", `for n in range(1100): os.mkdir(f"/tmp/{n}")`],
  [
    "its memory was scattered in too many pieces",
    `libc.mmap.restype = ctypes.c_void_p
for n in range(1, 3000): ctypes.memset(libc.mmap(ctypes.c_void_p(n << 30), 4096, 3, 0x22, -1, 0), 1, 1)`,
  ],
  [
    "its first thread ended before the others",
    "threading.Thread(target=time.sleep, args=(20,)).start()\nlibc.syscall(60 if os.uname().machine == 'x86_64' else 93, 0)",
  ],
])("a bot is ended when %s", async ([breach, source]) => {
  const jailed = await started(`${source}\ntime.sleep(20)`);
  await runToEnd(jailed);
  expect(jailed.breach).toBe(breach);
});

jailTest("a pause stops every thread, and a bot cannot arrange to be woken", async () => {
  const jailed = await started(`
def spin():
    for _ in range(10**9): pass
for _ in range(3): threading.Thread(target=spin).start()
tell(ways=[tried(way) for way in (
    lambda: signal.pthread_kill(threading.get_ident(), signal.SIGCONT),
    lambda: os.kill(os.getpid(), signal.SIGCONT),
    lambda: c("syscall", 222 if os.uname().machine == "x86_64" else 107, 0, None, ctypes.byref(ctypes.c_int())),  # A timer.
    lambda: fcntl.fcntl(0, fcntl.F_SETSIG, signal.SIGCONT),
    lambda: c("prctl", 1, signal.SIGCONT),
)])`);
  jailed.resume();
  const [line] = await once(jailed.child.stdout, "data");
  expect(JSON.parse(line).ways).toEqual(["EPERM", "ENOSYS", "ENOSYS", "EPERM", "EPERM"]);
  const family = descendantsOf(jailed.child.pid);
  jailed.pause();
  const threads = readdirSync(`/proc/${family.at(-1)}/task`);
  expect(threads).toHaveLength(4);
  await until(() => threads.every((thread) => stateOf(thread) === "T"));
  jailed.kill();
  await until(() => !family.some(stateOf));
});

jailTest("a compiler is ended when it has taken too long, or given too much", async () => {
  const [slow, wordy] = [await started("time.sleep(100)"), await started(`print("x" * 25 * MB); time.sleep(100)`)];
  await runToEnd(wordy);
  vi.useFakeTimers();
  const ending = runToEnd(slow);
  vi.advanceTimersByTime(60_000).useRealTimers();
  await ending;
  expect([slow.breach, wordy.breach]).toEqual(["it took more than 60 s", "it gave more than 24 MB"]);
});

jailTest("a bot may have as many files as any hand-in", async () => {
  const files = Object.fromEntries(Array.from({ length: 1999 }, (_, n) => [`data/${n}.txt`, `${n}`]));
  const source = `tell(sum=sum(int(open("data/" + name).read()) for name in os.listdir("data")))`;
  expect(await told(source, { files })).toEqual({ sum: (1999 * 1998) / 2 });
});

jailTest("a jail whose caps do not hold is refused, as is one that lacks a program", async () => {
  const open = (path) => withPath(path, async () => Jail.open(findPython()));
  await expect(open(pathWith("python3"))).rejects.toThrow("bubblewrap is not installed");

  // As on a system that takes a limit and ignores it.
  const real = join(pythonOnly(), "bwrap");
  const folder = scratch();
  const lax = `#!/bin/sh\nfor word; do shift; case $word in --nproc=*) ;; *) set -- "$@" "$word";; esac; done\nexec "${real}" "$@"\n`;
  writeFileSync(join(folder, "bwrap"), lax, { mode: 0o755 });
  await expect(open(`${folder}:${pythonOnly()}`)).rejects.toThrow("the cap on threads cannot be enforced");

  writeFileSync(join(folder, "bwrap"), "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1");
  await expect(open(`${folder}:${pythonOnly()}`)).rejects.toThrow("the jail did not start (bwrap: No permissions)");
});
