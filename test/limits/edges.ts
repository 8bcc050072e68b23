import { expect } from "vitest";
import { ringside } from "../support/cli.ts";
import { QUIET, spawnServer } from "../support/server.ts";
import { cpuSecondsOfChildren } from "./usage.ts";

/** With the start of a command, if the refusal is a command's. */
const REFUSAL_CPU_SECONDS = 4;

export const IDLE = 'export default { act: () => "UP" };';

export const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
export const names = (count) => many(count, (at) => `bot ${at}`);
export const text = (length) => "x".repeat(length);

/** The attempt must fail quickly, with one short line that has the cause. */
export async function expectRefusal(attempt, cause) {
  const before = cpuSecondsOfChildren();
  const message = await Promise.resolve()
    .then(attempt)
    .then(
      () => "It was accepted.",
      (error) => error.message,
    );
  expect(message).toMatch(cause);
  expect(message).toMatch(/^.{1,500}$/);
  expect(cpuSecondsOfChildren() - before, "seconds of CPU to refuse").toBeLessThan(REFUSAL_CPU_SECONDS);
}

/** Tries one more than the limit, then far more, and last the limit itself, which must still work. */
export async function tryEdge(limit, attempt, cause, far = limit * 100) {
  await expectRefusal(() => attempt(limit + 1), cause);
  await expectRefusal(() => attempt(far), cause);
  await attempt(limit);
}

/** For a limit on how many are kept: `add` works that many times, and then no more. */
export async function tryFilling(limit, add, cause) {
  for (let at = 0; at < limit; at++) await add(at);
  for (let at = limit; at < limit + 20; at++) await expectRefusal(() => add(at), cause);
}

/** A trial on the built server, which must still answer afterwards, with nothing in its log. */
export const onServer = (trial, settings) => async (limit) => {
  // On a busy machine, a large input can hold either side up until an idle connection is dropped.
  const server = await spawnServer({ settings: { ...QUIET, ...settings }, keepAlive: false });
  await trial(server, limit);
  expect([(await server.get("health")).ok, server.process.complaints()]).toEqual([true, ""]);
};

/** The same on a server that starts no match. */
export const onPausedServer = (trial) => onServer(trial, { paused: true });

/** The trial of a limit on what one request may hold. */
export const requestEdge = (send, cause, far) =>
  onPausedServer((server, limit) => tryEdge(limit, (size) => send(server, size), cause, far));

/** Runs the built command, and throws what it has said if it fails. */
export async function command(line, cwd) {
  const { code, stdout, stderr } = await ringside(line.split(" "), { cwd, isLong: true });
  if (code !== 0) throw new Error(stderr.trim());
  return { stdout, stderr };
}

export const tokenOf = async (server, name) => (await server.post("entrants", { name }, null)).token;
