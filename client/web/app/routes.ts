import type { ComponentType } from "preact";
import type { PageProps } from "./address.ts";

export type Route = {
  path: string;
  /** It is for those who take part, so a worker sends its visitors on to the server before they type or tap. */
  takesPart?: true;
  /** A module whose default export is the page. */
  load(): Promise<{ default: ComponentType<PageProps> }>;
};

const routes: Route[] = [
  { path: "/", load: () => import("../pages/matches.tsx") },
  { path: "/matches/:id", load: () => import("../pages/match.tsx") },
  { path: "/tournaments", load: () => import("../pages/tournaments.tsx") },
  { path: "/tournaments/:id", load: () => import("../pages/tournament.tsx") },
  { path: "/picks", takesPart: true, load: () => import("../pages/picks.tsx") },
  { path: "/ladder", load: () => import("../pages/ladder.tsx") },
  { path: "/entrants", load: () => import("../pages/entrants.tsx") },
  { path: "/entrants/:name", load: () => import("../pages/entrant.tsx") },
  { path: "/play", load: () => import("../pages/play.tsx") },
  { path: "/maps", takesPart: true, load: () => import("../pages/maps.tsx") },
  { path: "/join", takesPart: true, load: () => import("../pages/join.tsx") },
  { path: "/results", takesPart: true, load: () => import("../pages/results.tsx") },
  { path: "/editor", takesPart: true, load: () => import("../pages/editor.tsx") },
  { path: "/screen", takesPart: true, load: () => import("../pages/screen.tsx") },
  { path: "/overlay", load: () => import("../pages/overlay.tsx") },
  { path: "/console", takesPart: true, load: () => import("../pages/console.tsx") },
  { path: "/gradings/:id/:row/:match", takesPart: true, load: () => import("../pages/graded-match.tsx") },
  { path: "/cards", takesPart: true, load: () => import("../pages/cards.tsx") },
  { path: "/replay", load: () => import("../pages/replay.tsx") },
];

export function findRoute(path: string): { route: Route; params: PageProps["params"] } | undefined {
  for (const route of routes) {
    const found = new RegExp(`^${route.path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`).exec(path);
    if (!found) continue;
    try {
      const params = Object.entries(found.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
      return { route, params: Object.fromEntries(params) };
    } catch {
      return undefined;
    }
  }
  return undefined;
}
