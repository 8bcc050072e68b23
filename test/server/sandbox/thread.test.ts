import { availableParallelism } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { OP } from "../../../server/sandbox/counting/instructions.ts";
import { WATCHDOG_MS } from "../../../server/sandbox/limits.ts";
import { Thread } from "../../../server/sandbox/thread.ts";
import { wasmRuntime } from "../../../server/sandbox/wasm/runtime.ts";
import { codeFrom, playSeat } from "../../support/sandbox.ts";
import { assemble, signature } from "../../support/wasm.ts";

const ENDLESS = assemble([signature([], [])], [{ name: "_start", code: [OP.loop, 0x40, OP.br, 0, OP.end] }]);

function fakeBeats() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
}

test("the watchdog does not count the wait for memory, and ends a thread that computes for too long", async () => {
  const program = await wasmRuntime.prepare(codeFrom({ "bot.wasm": ENDLESS }), 60_000);
  fakeBeats();
  let timersWhileWaiting = -1;
  const claim = async () => {
    timersWhileWaiting = vi.getTimerCount();
  };
  const thread = new Thread(wasmRuntime.thread, program, { log() {}, claim, watchdogMs: 5000 });
  onTestFinished(() => thread.close());
  const asked = thread.ask({ type: "load", start: undefined, allowed: 1e15 }).catch((error) => error.message);
  await expect.poll(() => [timersWhileWaiting, vi.getTimerCount()], { timeout: 60_000 }).toEqual([0, 1]);
  vi.advanceTimersByTime(5000);
  expect(await asked).toContain("no bot's fault");
});

test("bots that compute for long on every core do not hold up another", async () => {
  const program = await wasmRuntime.prepare(codeFrom({ "bot.wasm": ENDLESS }), 60_000);
  const ask = (allowed) => {
    const thread = new Thread(wasmRuntime.thread, program, { log() {}, claim: async () => {}, watchdogMs: Infinity });
    onTestFinished(() => thread.close());
    return thread.ask({ type: "load", start: undefined, allowed });
  };
  for (let core = 0; core < availableParallelism(); core++) ask(1e15).catch(() => {});
  expect(await ask(1000)).toMatchObject({ used: 1000, stop: { cause: "budget" } });
});

test("a match whose sandbox is ended by the watchdog has no result", async () => {
  fakeBeats();
  const played = playSeat("maze", { source: { "bot.wasm": ENDLESS } }, [], { budgetFactor: 10 }).catch(
    (error) => error.message,
  );
  await expect.poll(() => vi.getTimerCount(), { timeout: 60_000, interval: 1 }).toBe(1);
  vi.advanceTimersByTime(10 * WATCHDOG_MS);
  expect(await played).toContain("no bot's fault");
});
