// The thread that holds one TypeScript or JavaScript bot.
import type { Start } from "../../../shared/protocol/bot.ts";
import { log, nextRequest, program, reply } from "../link.ts";
import { Machine } from "./machine.ts";
import { Meter } from "./meter.ts";
import type { JavaScriptProgram } from "./runtime.ts";

const NO_MATCH: Start = { type: "start", match: "", game: "", seat: 0, players: [], botSeed: "", setup: {} };

const { quickJs, script } = program as JavaScriptProgram;

// QuickJS gets the time, the time zone and its first random seed from this thread's `Date`.
const meter = new Meter();
Date.now = () => meter.nowMs;
Date.prototype.getTimezoneOffset = () => 0;

const machine = await Machine.start(quickJs, meter, log);

for (;;) {
  const request = nextRequest();
  if (request.type === "play") reply(machine.play(request.turn, request.allowed));
  else reply(machine.load(script, request.start ?? JSON.stringify(NO_MATCH), request.allowed));
}
