import { loadRenderer } from "../player/match-source.ts";

/** A server offers every game's renderer at the same place, whether the game is built in or plugged in. */
export const rendererOf = (game: string) =>
  loadRenderer(new URL(`renderers/${encodeURIComponent(game)}.js`, location.href).href).catch(() => {
    throw new Error(`The renderer of ${game} could not be loaded. Reload the page to try again.`);
  });
