import { isSameCell, path } from "../../../../shared/games/royale/hex.ts";
import type { Action, Setup, View } from "../../../../shared/games/royale/schemas.ts";
import type { Controls } from "../renderer.ts";
import { cellUnder } from "./geometry.ts";

export const controls: Controls<View, Action, Setup> = {
  buttons: [
    { label: "North-west", symbol: "↖", keys: ["q"], place: [1, 1], action: () => "NW" },
    { label: "North", symbol: "↑", keys: ["w", "ArrowUp"], place: [2, 1], action: () => "N" },
    { label: "North-east", symbol: "↗", keys: ["e"], place: [3, 1], action: () => "NE" },
    { label: "South-west", symbol: "↙", keys: ["a"], place: [1, 2], action: () => "SW" },
    { label: "South", symbol: "↓", keys: ["s", "ArrowDown"], place: [2, 2], action: () => "S" },
    { label: "South-east", symbol: "↘", keys: ["d"], place: [3, 2], action: () => "SE" },
    { label: "Wait", keys: ["x"], place: [4, 1], action: () => "WAIT" },
    {
      label: "Shoot",
      keys: [" ", "f"],
      place: [4, 2],
      action: ({ targets: [nearest] }) => (nearest === undefined ? undefined : { shoot: nearest }),
    },
  ],
  hint: "You are the ringed piece. Tap a bot in range to shoot it, or a cell to walk there. A walk stops when a bot is in sight.",

  tap(point, view, arena) {
    const goal = cellUnder(arena, point);
    const target = view.others.find((other) => isSameCell(other, goal) && view.targets.includes(other.seat));
    if (target) return { action: { shoot: target.seat } };
    const [move, ...rest] = path(arena.terrain, view, (cell) => isSameCell(cell, goal)) ?? [];
    return move && { action: move, again: rest.length > 0 && view.others.length === 0 };
  },
};
