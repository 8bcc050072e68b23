import { type Request, Router } from "express";
import { z } from "zod";
import { extensionSchema } from "../../../shared/event/hand-ins.ts";
import { type Api, entrantOf, only, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";
import { zipOf } from "../hand-ins/zip-stream.ts";
import { queryOf } from "../query.ts";
import { sendStream } from "../send-stream.ts";

const gameQuerySchema = z.object({ game: z.string().optional() });

const gameOf = (request: Request) => queryOf(request, gameQuerySchema).game;

/** Which hand-ins count, and until when they are taken. */
export function handInRoutes({ director: { commands, queries } }: Api): Router {
  return Router()
    .get("/time", (_request, response) => response.json({ now: queries.now() }))
    .get("/me/:game/hand-in", only("entrant"), (request, response) => {
      response.json(queries.handIn(entrantOf(request), request.params.game));
    })
    .get("/hand-ins", organiser, async (request, response) => response.json(await queries.handIns(gameOf(request))))
    .get("/hand-ins.zip", organiser, async (request, response) => {
      const files = await queries.handInFiles(gameOf(request));
      await sendStream(response.attachment("hand-ins.zip"), zipOf(files));
    })
    .put("/entrants/:name/extension", organiser, (request, response) => {
      commands.giveExtension(request.params.name, bodyOf(request, extensionSchema).dueAt);
      response.json(queries.handIn(queries.entrantNamed(request.params.name)));
    })
    .delete("/entrants/:name/extension", organiser, ({ params }, response) => {
      commands.takeBackExtension(params.name);
      response.json(queries.handIn(queries.entrantNamed(params.name)));
    });
}
