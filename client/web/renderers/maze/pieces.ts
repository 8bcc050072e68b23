import { isOpen, RICE, STEPS } from "../../../../shared/games/maze/grid.ts";
import type { Scene } from "../../../../shared/games/maze/schemas.ts";
import { cornersOf } from "../plane.ts";
import type { Piece, Range } from "../renderer.ts";
import { spotOf } from "./mice.ts";

/** A mouse's id is its seat. */
export const pieces = (scene: Scene): Piece[] =>
  scene.mice.map(({ seat }) => {
    const { size, ...at } = spotOf(scene, seat);
    return { id: seat, seat, name: "mouse", at, size };
  });

export function facts({ maze, mice }: Scene, id: Piece["id"]) {
  const { x, y, score } = mice[Number(id)]!;
  return [
    { label: "cell", value: `(${x}, ${y}), ${maze[y]![x] === RICE ? "on rice" : "bare"}` },
    { label: "rice", value: score },
  ];
}

export function ranges({ maze, mice }: Scene, id: Piece["id"]): Range[] {
  const mouse = mice[Number(id)]!;
  const around = Object.values(STEPS).map(({ x, y }) => ({ x: mouse.x + x, y: mouse.y + y }));
  return [{ label: "one step", cells: [mouse, ...around.filter(({ x, y }) => isOpen(maze, x, y))].map(cornersOf) }];
}
