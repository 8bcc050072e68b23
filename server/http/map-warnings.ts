import { type MapChoice, mapWarnings } from "../../shared/match/spec.ts";
import type { Catalog } from "../games/catalog.ts";

type Given = { game: string; map?: MapChoice | null | undefined; maps?: MapChoice[] | undefined };

/** To be spread into the answer to a request that gives maps. */
export function warningsAbout(catalog: Catalog, { game, map, maps }: Given): { warnings?: string[] } {
  const warnings = mapWarnings(catalog.game(game), maps ?? [map]);
  return warnings.length > 0 ? { warnings } : {};
}
