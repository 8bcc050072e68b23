import { typeNameOf } from "../../../../shared/games/zombies/names.ts";
import { isUndead, TYPES } from "../../../../shared/games/zombies/robots.ts";
import { Pen } from "../pen.ts";
import { ORIGIN } from "../plane.ts";
import type { Renderer } from "../renderer.ts";
import type { Figure } from "../stamps.ts";
import { INFECTIONS } from "./action.ts";
import { AT_EASE, colorOf, LOOKS } from "./looks.ts";
import { PARTS } from "./terrain.ts";

type Entry = NonNullable<Renderer["legend"]>[number];

const SIZE = 0.78;

const entryOf = (label: string, { draw }: Figure): Entry => ({
  label,
  draw: (ctx) => Pen.draw(ctx, ORIGIN, SIZE, draw),
});

/** Robots are shown as the first seat's, since there is always one. */
export const legend: Entry[] = [
  ...TYPES.map(
    (type): Entry => ({
      label: typeNameOf(type),
      draw(ctx, paint) {
        const team = isUndead(type) ? "zombie" : "A";
        Pen.draw(ctx, ORIGIN, SIZE, (pen) => LOOKS[type].draw(pen, { ...AT_EASE, team, color: colorOf(team, paint) }));
      },
    }),
  ),
  entryOf("infected", INFECTIONS.bitten),
  entryOf("parts", PARTS),
];
