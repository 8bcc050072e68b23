// A sandbox thread's end of its `Thread`. The calls block, so a program can wait in the middle of its own code.
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { LOG_LIMIT } from "./limits.ts";
import type { FromThread, ThreadData, ThreadReply, ThreadRequest } from "./messages.ts";

const { bell } = workerData as ThreadData;
let logRoom = 0;

/** What the runtime's `prepare` gave. */
export const program = (workerData as ThreadData).program;

const post = (message: FromThread) => parentPort!.postMessage(message);

function receive(): unknown {
  for (;;) {
    const rung = Atomics.load(bell, 0);
    const received = receiveMessageOnPort(parentPort!);
    if (received) return received.message;
    Atomics.wait(bell, 0, rung);
  }
}

export function nextRequest(): ThreadRequest {
  logRoom = LOG_LIMIT;
  return receive() as ThreadRequest;
}

export function reply(reply: ThreadReply): void {
  post({ reply });
}

/** Waits until the server has room for the bot's memory to be so large. Call it before the memory is made or grows. */
export function claimMemory(totalBytes: number): void {
  post({ claim: totalBytes });
  receive();
}

/** False once this request's log is full. */
export function log(text: string): boolean {
  if (logRoom < 0) return false;
  post({ log: text.length > logRoom ? `${text.slice(0, logRoom)}… (the rest is left out)\n` : text });
  logRoom -= text.length || 1;
  return logRoom >= 0;
}
