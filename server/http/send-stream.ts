import { pipeline } from "node:stream/promises";
import type { Response } from "express";

/** For how long a transfer may stand still, and so keep what it holds. */
export const STALL_MS = 30_000;

/** Cuts off a client that stops reading. Call it once a large answer is ready, as the wait for that is no stall. */
export const limitStall = (response: Response) => response.setTimeout(STALL_MS, () => response.destroy());

/** Takes each piece only when the client has room for it. A client may leave. */
export async function sendStream(response: Response, pieces: AsyncIterable<Uint8Array>): Promise<void> {
  await pipeline(pieces, limitStall(response)).catch((error) => {
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}
