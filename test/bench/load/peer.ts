import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Another process, in which `ask` calls the exports of `module` and of probe.mjs. It runs `main`, if given. */
export function startPeer(module, { main, args = [], env } = {}) {
  const child = fork(main ?? pathOf("probe.mjs"), args, {
    execArgv: [
      ...(process.env.BENCH_PROFILES ? ["--cpu-prof", `--cpu-prof-dir=${process.env.BENCH_PROFILES}`] : []),
      "--expose-gc",
      "--no-warnings",
      "--import",
      main ? new URL("probe.mjs", import.meta.url).href : "tsx",
    ],
    env: { ...process.env, ...env, BENCH_MODULE: module ? new URL(module, import.meta.url).href : "" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const waiting = new Map();
  let lastId = 0;
  const ready = once(child, "message");
  const exited = once(child, "exit");
  child.on("message", ({ id, value, error }) =>
    waiting.get(id)?.[error ? "reject" : "resolve"](error ? new Error(error) : value),
  );
  exited.then(([code]) => {
    for (const { reject } of waiting.values()) reject(new Error(`a process of the benchmark exited with ${code}`));
  });
  return {
    stdout: child.stdout,
    async ask(name, ...args) {
      await ready;
      const id = ++lastId;
      child.send({ id, name, args });
      return new Promise((resolve, reject) => waiting.set(id, { resolve, reject })).finally(() => waiting.delete(id));
    },
    stop: () => child.kill() && exited,
  };
}
