import { useState } from "preact/hooks";
import { useAddress } from "../app/address.ts";
import type { Me } from "../app/api.ts";
import { linkWithGame } from "../app/chosen-game.ts";
import { useMe } from "../app/me.ts";
import { useNews } from "../app/news.ts";
import { useLatest } from "../app/use-api.ts";
import { SignOut } from "./sign-out.tsx";

/** The top bar lists a page for everyone, or for one `role`. */
const MENU: { path: string; label: string; role?: Me["role"] }[] = [
  { path: "/", label: "Matches" },
  { path: "/tournaments", label: "Tournaments" },
  { path: "/picks", label: "Picks" },
  { path: "/ladder", label: "Ladder" },
  { path: "/entrants", label: "Entrants" },
  { path: "/play", label: "Play" },
  { path: "/maps", label: "Maps" },
  { path: "/join", label: "Join", role: "stranger" },
  { path: "/join", label: "My bot", role: "entrant" },
  { path: "/editor", label: "Editor", role: "entrant" },
  { path: "/console", label: "Console", role: "organiser" },
  { path: "/replay", label: "Open a replay" },
];

/** In a narrow window, all but the brand folds away behind a button. */
export function TopBar() {
  const [isOpen, setOpen] = useState(false);
  const me = useMe();
  const isAway = useNews().error !== undefined;
  const here = useAddress().path;
  const hasPicks = useHasPicks() || here === "/picks";
  const menu = MENU.filter(({ path, role }) => (!role || role === me?.role) && (path !== "/picks" || hasPicks));
  return (
    <header class="top-bar" data-open={isOpen}>
      <a class="brand" href="#/">
        {/* A new one is fetched again, if the server was away for the last. */}
        <img key={isAway} src="icon.svg" alt="" />
        Ringside
      </a>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Menu
      </button>
      <nav>
        {menu.map(({ path, label }) => (
          <a
            key={path}
            href={linkWithGame(path)}
            aria-current={path === here ? "page" : undefined}
            onClick={() => setOpen(false)}
          >
            {label}
          </a>
        ))}
        <a href="docs/" target="_blank" rel="noopener">
          Manual
        </a>
      </nav>
      {me && me.role !== "stranger" && (
        <span class="who">
          <bdi>{me.name ?? me.role}</bdi>
          <SignOut me={me} />
        </span>
      )}
    </header>
  );
}

/** The link stays, as its going would tell that a tournament has ended. */
function useHasPicks(): boolean {
  return useLatest(useNews().news?.pickable[0]) !== undefined;
}
