// The thread that holds one TypeScript or JavaScript bot.
import type { Start } from "../../../shared/protocol/bot.ts";
import { LOAD_MS, TURN_MS } from "../limits.ts";
import { claimMemory, log, nextRequest, program, reply } from "../link.ts";
import { Engine } from "./engine/engine.ts";
import { BLOCK_STEPS, TURN_INSTRUCTIONS } from "./limits.ts";
import { LoadedBot } from "./loaded-bot.ts";
import { Meter } from "./meter.ts";
import type { JavaScriptProgram } from "./runtime.ts";

const NO_MATCH: Start = { type: "start", match: "", game: "", seat: 0, players: [], botSeed: "", setup: {} };

const { modules, code, scripts } = program as JavaScriptProgram;

// QuickJS gets the time, the time zone and its first random seed from this thread's `Date`.
const meter = new Meter();
Date.now = () => meter.nowMs;
Date.prototype.getTimezoneOffset = () => 0;

let request = nextRequest();
let instructions = 0;
let bot: LoadedBot | undefined;

/** Answers from wherever the engine is, and waits there for the thread to be ended. */
function halt(cause: "instructions" | "stack" | "memory" | "crash"): never {
  const message = {
    instructions: `it gave built-in functions too much to do, and used up its ${instructions.toLocaleString("en")} instructions`,
    stack: "its calls or its data are nested too deeply",
    crash: "it brought down its JavaScript engine",
  };
  const why = cause === "memory" ? { cause } : { cause: "other" as const, message: message[cause] };
  const used = cause === "instructions" ? request.allowed : meter.used;
  reply({ stop: { ...why, ...bot?.place, isFatal: true }, used });
  for (;;) nextRequest();
}

const engine = await Engine.start(modules, { claim: claimMemory, halt });
bot = new LoadedBot(engine, code, scripts, meter, log);

for (; ; request = nextRequest()) {
  const usual = (request.type === "load" ? LOAD_MS : TURN_MS) * BLOCK_STEPS;
  instructions = Math.round(TURN_INSTRUCTIONS * Math.max(1, request.allowed / usual));
  engine.instructions.allow(instructions);
  try {
    if (request.type === "play") reply(bot.play(request));
    else reply(bot.load(request.start ?? JSON.stringify(NO_MATCH), request.rulesScript, request.allowed));
  } catch (error) {
    // Any other error, such as this thread's stack running out, is no fault of the bot's.
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    halt("crash");
  }
}
