import { pipeline } from "node:stream/promises";
import { Router } from "express";
import { type Api, organiser } from "../api.ts";

/** The log grows, and no other backup can start, while one is being sent. */
const STALL_MS = 30_000;

export function backupRoutes({ director: { queries } }: Api): Router {
  return Router().get("/backup", organiser, (_request, response) =>
    queries.backUp(async ({ size, chunks }) => {
      response.attachment("ringside-backup.db").type("application/vnd.sqlite3").set("Content-Length", `${size}`);
      response.setTimeout(STALL_MS, () => response.destroy());
      await pipeline(chunks, response).catch((error) => {
        if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
      });
    }),
  );
}
