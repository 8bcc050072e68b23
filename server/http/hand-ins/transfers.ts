import { finished } from "node:stream/promises";
import { promisify } from "node:util";
import express, { type Request, type Response } from "express";
import pLimit from "p-limit";
import { type BotCode, codeOf } from "../../../shared/code/bot-code.ts";
import { isZip } from "../../../shared/code/zip.ts";
import { Refusal } from "../../../shared/errors.ts";
import type { SubmissionView } from "../../../shared/event/views.ts";
import type { Upload } from "../../event/director.ts";
import { entrantOf } from "../api.ts";
import { type HandIn, type HandInRoute, parseBody, writeVersion } from "./json.ts";
import { onThread } from "./on-thread.ts";

/** Up to this size, a hand-in costs too little to wait for a place or a thread. */
const SMALL_BYTES = 2 ** 18;
/** How many larger ones may be in memory. The rest wait, unread. */
const PLACES = 4;
/** A transfer that stands still must not keep its place. */
const STALL_MS = 30_000;

/** JSON can double the size of text. */
const readRaw = promisify(express.raw({ limit: "36mb", type: () => true }));

/** Takes hand-ins in and sends them back, without holding up the matches, in bounded memory. */
export class Transfers {
  readonly #inPlace = pLimit(PLACES);
  readonly #handingIn = { versions: new WeakSet<object>(), trials: new WeakSet<object>() };

  /** A check can take seconds of a core, so each entrant gets one at a time. But a version, which may be due, waits for no trial. */
  async receive<T>(
    route: HandInRoute,
    request: Request,
    response: Response,
    use: (handIn: HandIn) => Promise<T>,
    upload?: Upload,
  ) {
    const [entrant, handingIn] = [entrantOf(request), this.#handingIn[route]];
    const receiveBody = () => readBody(request, response);
    const read = () => upload?.whileRead(receiveBody) ?? receiveBody();
    if (handingIn.has(entrant) || this.#handingIn.versions.has(entrant))
      throw new Refusal("too-many", "Your last hand-in is still being checked.");
    handingIn.add(entrant);
    try {
      const { "content-length": length, "content-encoding": encoding } = request.headers;
      const body = Number(length) <= SMALL_BYTES && !encoding ? await read() : undefined;
      const small = body && parseBody(route, body);
      if (small && ![...small.files.keys()].some(isZip)) return await use({ ...small, code: codeOf(small.files) });
      return await this.#inPlace(async () => use(await onThread("readHandIn", route, body ?? (await read()))));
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
      response.setTimeout(STALL_MS, () => response.destroy());
      await finished(response).catch(() => {});
    });
  }
}

async function readBody(request: Request, response: Response): Promise<Uint8Array> {
  request.setTimeout(STALL_MS);
  await readRaw(request, response);
  request.setTimeout(0);
  const { body = new Uint8Array() } = request;
  request.body = undefined;
  return body;
}
