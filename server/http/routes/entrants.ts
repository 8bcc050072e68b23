import { Router } from "express";
import { z } from "zod";
import { type Api, addressOf, callerOf, entrantOf, only, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";
import { shared } from "../share.ts";

const nameSchema = z.strictObject({ name: z.string() });

export function entrantRoutes({ director: { commands, queries }, news }: Api): Router {
  return Router()
    .get("/me", (request, response) => response.json(queries.me(callerOf(request))))
    .get("/me/token-hashes", only("entrant"), (request, response) => {
      response.json(queries.tokenHashes(entrantOf(request)));
    })
    .get(
      "/entrants",
      shared(news, () => queries.entrants()),
    )
    .post("/entrants", async (request, response) => {
      const { name, code } = bodyOf(request, nameSchema.extend({ code: z.string().optional() }));
      response.json(await commands.join(name, code?.trim() || undefined, addressOf(request)));
    })
    .patch("/entrants/:name", organiser, (request, response) => {
      response.json(queries.entrant(commands.renameEntrant(request.params.name, bodyOf(request, nameSchema).name)));
    })
    .delete("/entrants/:name", organiser, ({ params }, response) => response.json(commands.removeEntrant(params.name)))
    .post("/entrants/:name/token", organiser, ({ params }, response) => {
      response.json(commands.reissueToken(params.name));
    });
}
