import { Router } from "express";
import { z } from "zod";
import type { EventView, GameView, ScreenView } from "../../../shared/event/views.ts";
import { PROTOCOL } from "../../../shared/protocol/bot.ts";
import { clearanceOf } from "../../event/access/disclosure.ts";
import { ladderOf } from "../../event/matches/ratings.ts";
import { newId } from "../../secrets.ts";
import { type Api, callerOf, only, organiser } from "../api.ts";
import { changes } from "../changes.ts";

/** The event as a whole. */
export function eventRoutes({ director, authenticator, disclosure, addresses, cluster }: Api): Router {
  const { store, catalog, settings, floor, outage, projector } = director;
  const event = store.setting("id", newId);
  const games = catalog.packs.map(({ game, bots }): GameView => {
    const { name, title, summary, version, seats, clock, hiddenInformation } = game;
    const { properties = {} } = z.toJSONSchema(game.options, { io: "input", unrepresentable: "any" });
    return {
      ...{ name, title, summary, version, seats, clock, hiddenInformation },
      options: game.options.parse({}),
      optionSchemas: properties as GameView["optionSchemas"],
      maps: Object.keys(game.maps?.named ?? {}),
      takesMaps: game.maps !== undefined,
      bots: Object.keys(bots),
    };
  });

  function view(request: object): EventView {
    const clearance = clearanceOf(callerOf(request).role);
    const { joinCode, screenToken } = authenticator;
    return {
      ...settings.now,
      map: settings.now.map?.name ?? null,
      addresses: addresses(),
      needsCode: joinCode !== undefined,
      pause: director.pause ?? outage.notice,
      ...(clearance !== "public" && { joinCode }),
      ...(clearance === "organiser" && { screenToken }),
    };
  }

  return Router()
    .get("/health", (_request, response) => response.json({ ok: true, protocol: PROTOCOL, event }))
    .get("/games", (_request, response) => response.json(games))
    .get("/changes", changes(director))
    .get("/event", (request, response) => response.json(view(request)))
    .patch("/event", organiser, (request, response) => {
      const before = settings.now;
      settings.update(request.body ?? {});
      const { game, tickMs } = settings.now;
      if (tickMs !== before.tickMs) {
        const pace = { tickMs: tickMs ?? catalog.game(game).clock.tickMs };
        for (const table of floor.tables()) if (table.match.game === game) floor.setPace(table, pace);
      }
      director.review();
      response.json(view(request));
    })
    .post("/event/step", organiser, (request, response) => {
      for (const { hosted } of floor.tables()) hosted.step();
      response.json(view(request));
    })
    .post("/event/go-on", organiser, (request, response) => {
      director.goOn();
      response.json(view(request));
    })
    .get("/ladder/:game", (request, response) => response.json(ladderOf(store, catalog.game(request.params.game).name)))
    .get("/workers", organiser, (_request, response) => response.json(cluster?.view() ?? []))
    .get("/help", organiser, (_request, response) => response.json(director.helpBoard.rows()))
    .get("/rulings", organiser, (_request, response) => response.json(store.rulings()))
    .get("/screen", only("screen", "organiser"), (request, response) => {
      if (callerOf(request).role === "screen") projector.see();
      const due = projector.due().map((match) => disclosure.view(match, "screen"));
      response.json({ due, present: projector.isPresent } satisfies ScreenView);
    });
}
