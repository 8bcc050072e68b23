import type { ComponentType } from "preact";
import type { Me } from "./api.ts";

/** `params` holds the `:named` parts of the route's path. */
export type PageProps = { params: Record<string, string>; query: URLSearchParams };

export type Route = {
  path: string;
  /** A module whose default export is the page. */
  load(): Promise<{ default: ComponentType<PageProps> }>;
  /** Its name in the top bar, which lists it for everyone, or for one `role`. */
  menu?: string;
  role?: Me["role"];
};

export const routes: Route[] = [
  { path: "/", load: () => import("../pages/matches.tsx"), menu: "Matches" },
  { path: "/matches/:id", load: () => import("../pages/match.tsx") },
  { path: "/tournaments", load: () => import("../pages/tournaments.tsx"), menu: "Tournaments" },
  { path: "/tournaments/:id", load: () => import("../pages/tournament.tsx") },
  { path: "/ladder", load: () => import("../pages/ladder.tsx"), menu: "Ladder" },
  { path: "/entrants", load: () => import("../pages/entrants.tsx"), menu: "Entrants" },
  { path: "/entrants/:name", load: () => import("../pages/entrant.tsx") },
  { path: "/play", load: () => import("../pages/play.tsx"), menu: "Play" },
  { path: "/join", load: () => import("../pages/join.tsx"), menu: "Join", role: "stranger" },
  { path: "/join", load: () => import("../pages/join.tsx"), menu: "My bot", role: "entrant" },
  { path: "/editor", load: () => import("../pages/editor.tsx"), menu: "Editor", role: "entrant" },
  { path: "/screen", load: () => import("../pages/screen.tsx") },
  { path: "/console", load: () => import("../pages/console.tsx"), menu: "Console", role: "organiser" },
  { path: "/replay", load: () => import("../pages/replay.tsx"), menu: "Open a replay" },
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
