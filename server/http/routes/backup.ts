import { Router } from "express";
import { type Api, organiser } from "../api.ts";
import { sendStream } from "../send-stream.ts";

export function backupRoutes({ director: { queries } }: Api): Router {
  return Router().get("/backup", organiser, (_request, response) =>
    queries.backUp(async ({ size, chunks }) => {
      response.attachment("ringside-backup.db").type("application/vnd.sqlite3").set("Content-Length", `${size}`);
      await sendStream(response, chunks);
    }),
  );
}
