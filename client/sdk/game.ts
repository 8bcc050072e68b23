// "ringside/game": what a plug-in's rules and renderer import. It also runs in the browser.
export { z } from "zod";
export { InputError } from "../../shared/errors.ts";
export { type Deed, defineGame, type Game, type ModelRules } from "../../shared/games/game.ts";
export { checksumOf } from "../../shared/hash.ts";
export { createRandom, type Random } from "../../shared/random.ts";
export { ranksOf, soleWinner } from "../../shared/ranks.ts";
export { default as gridRenderer } from "../web/renderers/grid/index.ts";
export type {
  Controls,
  Hotspot,
  Motion,
  Paint,
  Piece,
  Point,
  Range,
  Renderer,
  Words,
} from "../web/renderers/renderer.ts";
