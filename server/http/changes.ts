import type { RequestHandler, Response } from "express";
import { Refusal } from "../../shared/errors.ts";
import type { Steps } from "../../shared/steps.ts";
import type { Director } from "../event/director.ts";
import { inSlices } from "../net/slices.ts";

const LISTENER_LIMIT = 10_000;
const KEEP_ALIVE_MS = 20_000;
/** Every listener that is told fetches again, so the more there are, the less often they are told. */
const gapMs = (listeners: number) => Math.max(250, listeners * 5);

/** Server-sent events that say only that something has changed. */
export function changes(director: Director): RequestHandler {
  const listeners = new Set<Response>();
  let due = false;

  function* write(text: string): Steps<void> {
    for (const listener of listeners) {
      if (!listener.writableNeedDrain) listener.write(text);
      yield;
    }
  }

  director.on("change", () => {
    if (due || listeners.size === 0) return;
    due = true;
    setTimeout(() => {
      due = false;
      inSlices(write("data: change\n\n"));
    }, gapMs(listeners.size));
  });
  setInterval(() => inSlices(write(":\n\n")), KEEP_ALIVE_MS).unref();

  return (_request, response) => {
    if (listeners.size >= LISTENER_LIMIT) throw new Refusal("too-many", "Too many clients listen for changes.");
    // The last two keep compression and nginx from holding the events back.
    response.writeHead(200, {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-store, no-transform",
      "X-Accel-Buffering": "no",
    });
    response.write("retry: 1000\n\n");
    listeners.add(response.on("close", () => listeners.delete(response)));
  };
}
