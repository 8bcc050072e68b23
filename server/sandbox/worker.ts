// The thread that holds one bot.
import { parentPort, workerData } from "node:worker_threads";
import { Machine } from "./machine.ts";
import type { FromThread, ThreadRequest } from "./messages.ts";
import { Meter } from "./meter.ts";

const post = (message: FromThread) => parentPort!.postMessage(message);

// QuickJS gets the time, the time zone and its first random seed from this thread's `Date`.
const meter = new Meter();
Date.now = () => meter.nowMs;
Date.prototype.getTimezoneOffset = () => 0;

const machine = await Machine.start(workerData, meter, (log) => post({ log }));

parentPort!.on("message", (request: ThreadRequest) => {
  if (request.type === "load") post(machine.load(request.code, request.start));
  if (request.type === "play") post(machine.play(request.turn, request.allowed));
});
post("ready");
