import { spawn } from "node:child_process";
import { expect, vi } from "vitest";
import { unsigned } from "../../../server/sandbox/counting/binary.ts";
import { JailedProcess } from "../../../server/sandbox/jail/jailed-process.ts";
import { Files } from "../../../server/sandbox/wasi/files.ts";
import { pathOf } from "../../support/needs.ts";
import { spawnServer } from "../../support/server.ts";
import { assemble, counted, signature } from "../../support/wasm.ts";
import { expectRefusal, many, onServer, tokenOf, tryEdge } from "../edges.ts";

const [NOP, BLOCK, NO_RESULT, END, FUNCREF] = [0x01, 0x02, 0x40, 0x0b, 0x70];

/** `partsOf` gives the code of a module's one function, or its tables. At the limit, that function must run. */
const moduleEdge = (partsOf, cause) => (limit) => {
  function run(size) {
    const { code = [], ...sections } = partsOf(size);
    counted(assemble([signature([], [])], [{ name: "run", code }], sections)).exports.run();
  }
  return tryEdge(limit, run, cause, limit * 20);
};

export const CONTAINMENT = {
  "Budget factor": onServer(async (server, limit) => {
    const set = (budgetFactor) => server.patch("event", { budgetFactor });
    await tryEdge(limit, set, "at most 10");
    await expectRefusal(() => set(0.09), "at least 0.1");
    await set(0.1);
  }),

  // Two bytes of a function are its list of locals and its end.
  "Size of a WebAssembly function": moduleEdge((bytes) => ({ code: Array(bytes - 2).fill(NOP) }), "too large"),
  "Branches in a WebAssembly function": moduleEdge(
    (count) => ({ code: many(count, () => [BLOCK, NO_RESULT, END]).flat() }),
    "too large",
  ),
  "Tables of a WebAssembly module": moduleEdge((count) => ({ table: many(count, () => [FUNCREF, 0, 1]) }), "8 tables"),
  "Entries in those tables": moduleEdge((count) => ({ table: [[FUNCREF, 0, ...unsigned(count)]] }), "100,000 entries"),

  "Open files of a WebAssembly bot"(limit) {
    const files = new Files([["/data", new Uint8Array()]]);
    const open = () => files.open(files.find("/", "data"));
    expect(new Set(many(limit, open)).size).toBe(limit);
    expect(open).toThrow();
  },

  async "Errors that the compiler reports"(limit, { skip }) {
    skip(!pathOf("bwrap") || !pathOf("javac"), "no bwrap or javac");
    const server = await spawnServer({ args: ["--jail"] });
    const files = { "Bot.java": `class Bot {\n${many(limit * 50, (at) => `int a${at} = "";\n`).join("")}}` };
    const { status, body } = await server.request("POST", "me/maze/versions", { files }, await tokenOf(server, "ada"));
    expect([status, body.problems.length]).toEqual([400, limit]);
  },

  async "Starting the jail"(limit) {
    // The jail's programs lead their own groups.
    const child = spawn("sleep", ["60"], { detached: true });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const starting = JailedProcess.start(child).catch(({ message }) => message);
    await vi.advanceTimersByTimeAsync(0);
    await vi.advanceTimersByTimeAsync(limit);
    vi.useRealTimers();
    expect(await starting).toBe(`nothing started within ${limit / 1000} s`);
  },
};
