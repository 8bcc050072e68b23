// The thread that turns bots' files into what their runtime can run.
import { parentPort } from "node:worker_threads";
import type { BotCode } from "../../shared/code/bot-code.ts";
import { CodeError } from "../../shared/code/problem.ts";

const COMPILERS = {
  javascript: () => import("./javascript/compile/index.ts"),
  wasm: () => import("./wasm/compile.ts"),
};

export type CompilerName = keyof typeof COMPILERS;

export type Compiled<Name extends CompilerName> = Awaited<
  ReturnType<Awaited<ReturnType<(typeof COMPILERS)[Name]>>["compile"]>
>;

parentPort!.on("message", async ({ name, code }: { name: CompilerName; code: BotCode }) => {
  try {
    const { compile } = await COMPILERS[name]();
    parentPort!.postMessage({ result: await compile(code) });
  } catch (error) {
    if (!(error instanceof CodeError)) throw error;
    parentPort!.postMessage({ problems: error.problems });
  }
});
