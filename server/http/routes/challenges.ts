import { Router } from "express";
import { z } from "zod";
import { termsSchema } from "../../../shared/event/requests.ts";
import { type Api, callerOf, entrantOf, only } from "../api.ts";
import { bodyOf } from "../body.ts";

const name = z.string().max(255);

/** A map is only ever a name, so a challenger can bring no file and name no path. */
const challengeSchema = z.strictObject({
  opponent: name,
  version: z.int().min(1).optional(),
  map: name.optional(),
  seed: termsSchema.shape.seed,
});

export function challengeRoutes({ director: { commands, queries } }: Api): Router {
  const entrant = only("entrant");
  return Router()
    .get("/me/:game/challenges", entrant, (request, response) => {
      response.json(queries.challenges(entrantOf(request), request.params.game));
    })
    .post("/me/:game/challenges", entrant, (request, response) => {
      const wanted = bodyOf(request, challengeSchema);
      response.json({ id: commands.challenge(entrantOf(request), request.params.game, wanted) });
    })
    .post("/me/:game/attempts", entrant, (request, response) => {
      const { boss } = bodyOf(request, z.strictObject({ boss: name }));
      response.json({ id: commands.attemptBoss(entrantOf(request), request.params.game, boss) });
    })
    .patch("/me", entrant, (request, response) => {
      const { challenges } = bodyOf(request, z.strictObject({ challenges: z.boolean() }));
      commands.acceptChallenges(entrantOf(request), challenges);
      response.json(queries.me(callerOf(request)));
    });
}
