import { Router } from "express";
import { z } from "zod";
import type { EntrantView } from "../../../shared/event/views.ts";
import { parseRoster } from "../../../shared/tournament/roster.ts";
import { botKey } from "../../event/lobby/lobby.ts";
import type { Entrant } from "../../store/entrants.ts";
import { type Api, addressOf, callerOf, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";

const nameSchema = z.strictObject({ name: z.string() });

export function entrantRoutes({ director, registry }: Api): Router {
  const { store, settings, players, lobby, floor } = director;

  function view(entrant: Entrant): EntrantView {
    const bots = players.gamesOf(entrant, settings.now.game).map((game) => {
      const player = players.of(entrant, game);
      const match = floor.tableOf(botKey(entrant.id, game))?.match;
      return {
        game,
        kind: player.kind as EntrantView["bots"][number]["kind"],
        ready: players.isReady(player, game),
        ...("submission" in player && { version: store.entrants.versionOf(player.submission) }),
        ...(match && { match: match.id }),
      };
    });
    const connected = [...entrant.bots.keys()].some((game) => lobby.get(botKey(entrant.id, game)));
    return { name: entrant.name, connected, bots };
  }

  return Router()
    .get("/me", (request, response) => {
      const caller = callerOf(request);
      response.json({ role: caller.role, ...("entrant" in caller && view(caller.entrant)) });
    })
    .get("/entrants", (_request, response) => response.json(store.entrants.list().map(view)))
    .post("/entrants", async (request, response) => {
      const { name, code } = bodyOf(request, nameSchema.extend({ code: z.string().optional() }));
      const { entrant, token } = await registry.join(name, code?.trim() || undefined, addressOf(request));
      response.json({ name: entrant.name, token });
    })
    .post("/roster", organiser, (request, response) => {
      const names = parseRoster(bodyOf(request, z.strictObject({ csv: z.string() })).csv).map(({ name }) => name);
      const added = registry.enrol(names).map(({ name }) => name);
      response.json({ names, added });
    })
    .patch("/entrants/:name", organiser, (request, response) => {
      const entrant = registry.find(request.params.name);
      registry.rename(entrant, bodyOf(request, nameSchema).name);
      response.json(view(entrant));
    })
    .delete("/entrants/:name", organiser, (request, response) => {
      const entrant = registry.find(request.params.name);
      registry.remove(entrant);
      response.json({ name: entrant.name });
    })
    .post("/entrants/:name/token", organiser, (request, response) => {
      const entrant = registry.find(request.params.name);
      response.json({ name: entrant.name, token: registry.reissueToken(entrant) });
    });
}
