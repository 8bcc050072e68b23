import { Router } from "express";
import type { Api } from "../api.ts";

export function crossTableRoutes({ director: { queries } }: Api): Router {
  return Router().get("/tournaments/:id/cross-table", ({ params }, response) => {
    response.json(queries.crossTable(params.id));
  });
}
