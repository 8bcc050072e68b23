import { Router } from "express";
import type { Api } from "../api.ts";
import { shared } from "../share.ts";

export function crossTableRoutes({ director: { queries }, news }: Api): Router {
  return Router().get(
    "/tournaments/:id/cross-table",
    shared<{ id: string }>(news, ({ params }) => queries.crossTable(params.id)),
  );
}
