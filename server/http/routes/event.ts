import { Router } from "express";
import { z } from "zod";
import { eventSettingsSchema } from "../../../shared/event/requests.ts";
import { screenRequestSchema } from "../../../shared/event/screen.ts";
import type { EventView } from "../../../shared/event/views.ts";
import { parseInput } from "../../../shared/input.ts";
import { PROTOCOL } from "../../../shared/protocol/bot.ts";
import { type Api, callerOf, only, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";
import { changes } from "../changes.ts";
import { warningsAbout } from "../map-warnings.ts";
import { queryOf } from "../query.ts";
import { shared } from "../share.ts";

const screenQuerySchema = z.object({ on: z.string().max(64).optional() });

/** The event as a whole. */
export function eventRoutes({ director, catalog, news, eventId, addresses, workers, stalls }: Api): Router {
  const { commands, queries } = director;
  const view = (request: object): EventView => ({ ...queries.event(callerOf(request)), addresses: addresses() });

  return Router()
    .get("/health", (_request, response) => response.json({ ok: true, protocol: PROTOCOL, event: eventId }))
    .get("/changes", changes(director))
    .get("/event", (request, response) => response.json(view(request)))
    .patch("/event", organiser, (request, response) => {
      const { game = view(request).game, map } = parseInput(
        eventSettingsSchema.partial(),
        request.body ?? {},
        "settings",
      );
      const warnings = warningsAbout(catalog, { game, map });
      commands.changeSettings(request.body ?? {});
      response.json({ ...view(request), ...warnings });
    })
    .post("/event/step", organiser, (request, response) => {
      commands.stepEvent();
      response.json(view(request));
    })
    .post("/event/go-on", organiser, (request, response) => {
      commands.goOn();
      response.json(view(request));
    })
    .get(
      "/ladder/:game",
      shared<{ game: string }>(news, ({ params }) => queries.ladder(params.game)),
    )
    .get("/workers", organiser, (_request, response) => response.json(workers()))
    .get("/stalls", organiser, (_request, response) => response.json(stalls()))
    .get("/help", organiser, (_request, response) => response.json(queries.helpBoard()))
    .get("/rulings", organiser, (_request, response) => response.json(queries.rulings()))
    .get("/screen", only("screen", "organiser"), (request, response) => {
      response.json(queries.screen(callerOf(request), queryOf(request, screenQuerySchema).on));
    })
    .patch("/screen", organiser, (request, response) => {
      commands.directScreen(bodyOf(request, screenRequestSchema));
      response.json(queries.screen(callerOf(request)));
    });
}
