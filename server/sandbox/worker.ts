// The thread that holds one bot.
import { parentPort, workerData } from "node:worker_threads";
import { Machine } from "./machine.ts";
import type { FromThread, ThreadReply, ThreadRequest } from "./messages.ts";
import { Meter } from "./meter.ts";
import { BOT_FILE } from "./trace.ts";

const post = (message: FromThread) => parentPort!.postMessage(message);

// QuickJS gets the time, the time zone and its first random seed from this thread's `Date`.
const meter = new Meter();
Date.now = () => meter.nowMs;
Date.prototype.getTimezoneOffset = () => 0;

const machine = await Machine.start(workerData, meter, (log) => post({ log }));

/** Sucrase takes out the types and keeps every line where it was. */
async function compile(source: string): Promise<ThreadReply> {
  const { transform } = await import("sucrase");
  try {
    return { text: transform(source, { transforms: ["typescript"], disableESTransforms: true }).code, used: 0 };
  } catch (thrown) {
    const { name, message, loc } = thrown as Error & { loc?: { line: number } };
    const error = { name, message: message.replace(/ \(\d+:\d+\)$/, ""), stack: ` at ${BOT_FILE}:${loc?.line}` };
    return { stop: { cause: "error", error }, used: 0 };
  }
}

parentPort!.on("message", async (request: ThreadRequest) => {
  if (request.type === "compile") post(await compile(request.source));
  if (request.type === "load") post(machine.load(request.code, request.start));
  if (request.type === "play") post(machine.play(request.turn, request.allowed));
});
post("ready");
