import { finished } from "node:stream/promises";
import type { Request, Response } from "express";
import pLimit from "p-limit";
import { type BotCode, codeOf } from "../../../shared/code/bot-code.ts";
import { isZip } from "../../../shared/code/zip.ts";
import { Refusal } from "../../../shared/errors.ts";
import type { SubmissionView } from "../../../shared/event/views.ts";
import { entrantOf } from "../api.ts";
import { limitStall, STALL_MS } from "../send-stream.ts";
import { type HandIn, type HandInRoute, parseBody, writeVersion } from "./json.ts";
import { onThread } from "./on-thread.ts";
import { readBody, spooled } from "./spool.ts";

/** Up to this size, a hand-in costs too little to wait for a place or a thread. */
const SMALL_BYTES = 2 ** 18;
/** How many larger ones may be in memory. The rest wait on the disk. */
const PLACES = 4;

/** Gives `use` the hand-in, which for a large one is when its turn has come. */
type Unpack<T> = (use: (handIn: HandIn) => Promise<T>) => Promise<T>;

/** Takes hand-ins in and sends them back, without holding up the matches, in bounded memory. */
export class Transfers {
  readonly #inPlace = pLimit(PLACES);
  readonly #handingIn = { versions: new WeakSet<object>(), trials: new WeakSet<object>() };

  /**
   * Calls `arrived` once the whole body is in. A check can take seconds of a core, so each entrant gets one at a time.
   * But a version, which may be due, waits for no trial.
   */
  async receive<T>(route: HandInRoute, request: Request, arrived: (unpack: Unpack<T>) => Promise<T>): Promise<T> {
    const [entrant, handingIn] = [entrantOf(request), this.#handingIn[route]];
    if (handingIn.has(entrant) || this.#handingIn.versions.has(entrant))
      throw new Refusal("too-many", "Your last hand-in is still being checked.");
    handingIn.add(entrant);
    const onArrival = (unpack: Unpack<T>) => {
      request.socket.setTimeout(0);
      return arrived(unpack);
    };
    try {
      request.setTimeout(STALL_MS);
      const { "content-length": length, "content-encoding": encoding } = request.headers;
      const isSmall = Number(length) <= SMALL_BYTES && !encoding;
      if (!isSmall) return await spooled(request, (read) => onArrival((use) => this.#unpackInPlace(route, read, use)));
      const body = await readBody(request);
      return await onArrival(async (use) => {
        const small = parseBody(route, body);
        if (![...small.files.keys()].some(isZip)) return use({ ...small, code: codeOf(small.files) });
        return this.#unpackInPlace(route, async () => body, use);
      });
    } finally {
      handingIn.delete(entrant);
    }
  }

  async send(response: Response, view: SubmissionView, read: () => BotCode): Promise<void> {
    const answer = (json: Uint8Array) => response.type("json").end(json);
    if (view.bytes <= SMALL_BYTES) return void answer(writeVersion(view, read()));
    await this.#inPlace(async () => {
      if (response.destroyed) return;
      answer(await onThread("writeVersion", view, read()));
      await finished(limitStall(response)).catch(() => {});
    });
  }

  #unpackInPlace<T>(route: HandInRoute, read: () => Promise<Uint8Array>, use: (handIn: HandIn) => Promise<T>) {
    return this.#inPlace(async () => use(await onThread("readHandIn", route, await read())));
  }
}
