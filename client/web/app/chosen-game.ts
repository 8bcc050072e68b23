import { readAddress } from "./address.ts";
import { PREFIX, token } from "./token.ts";

/** The pages that have a `?game=`. Those about one's own bot share it, and a look at another game's ladder leaves it be. */
const CHOICES: Record<string, string> = {
  "/editor": "bot",
  "/join": "bot",
  "/results": "bot",
  "/ladder": "ladder",
  "/play": "play",
};

const keyOf = (choice: string) => `ringside game ${choice} ${PREFIX}`;

/** A link to a page, with the game that was last chosen for it in this tab. */
export function linkWithGame(path: string): string {
  const game = CHOICES[path] && sessionStorage.getItem(keyOf(CHOICES[path]));
  return `#${path}${game ? `?${new URLSearchParams({ game })}` : ""}`;
}

/** Keeps each game that the address names, until its chooser signs out. */
export function rememberGames(): void {
  function remember() {
    const { path, query } = readAddress();
    if (!CHOICES[path]) return;
    const game = query.get("game");
    if (game) sessionStorage.setItem(keyOf(CHOICES[path]), game);
    else sessionStorage.removeItem(keyOf(CHOICES[path]));
  }
  remember();
  addEventListener("hashchange", remember);
  let chooser = token.own;
  token.watch(() => {
    if (chooser === token.own) return;
    for (const choice of Object.values(CHOICES)) sessionStorage.removeItem(keyOf(choice));
    chooser = token.own;
    remember();
  });
}
