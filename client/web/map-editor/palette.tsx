import { useMemo } from "preact/hooks";
import { capitalised } from "../../../shared/words.ts";
import type { Renderer } from "../renderers/renderer.ts";
import { Thumbnail } from "./board/thumbnail.tsx";
import { type Easel, WIDEST_BRUSH } from "./easel.ts";
import type { Brush, Ink, Kit } from "./kits/kit.ts";
import { NumberInput } from "./number-input.tsx";
import { block } from "./shapes.ts";

/** The brushes, and the settings of the one in hand. */
export function Palette({ easel, renderer }: { easel: Easel; renderer: Renderer }) {
  const { kit, brush, width } = easel;
  const { amounts, teams, isPiece } = brush;
  const ink = easel.inkOf(brush);
  const choice = (label: string, changes: Partial<Ink>, isChosen: boolean) => (
    <button key={label} type="button" aria-pressed={isChosen} onClick={() => easel.dip({ ...ink, ...changes })}>
      {label}
    </button>
  );
  return (
    <section class="palette" aria-label="Brushes">
      <div class="brushes">
        {kit.brushes.map((one, at) => (
          <button
            key={one.label}
            type="button"
            aria-pressed={one === brush}
            title={at < 9 ? `${one.label} (${at + 1})` : one.label}
            onClick={() => easel.dip(easel.inkOf(one))}
          >
            <Swatch {...{ kit, renderer }} brush={one} ink={easel.inkOf(one)} />
            {one.label}
          </button>
        ))}
      </div>
      {teams && (
        <fieldset class="ink-choices" aria-label="Team">
          {teams.map((team) => choice(capitalised(team), { team }, team === ink.team))}
        </fieldset>
      )}
      {amounts && (
        <fieldset class="ink-choices" aria-label="Amounts" title={amounts.hint}>
          {amounts.usual.map((amount) => choice(`${amount}`, { amount }, amount === ink.amount))}
          <NumberInput
            label="Amount"
            value={ink.amount!}
            max={amounts.max}
            step="any"
            onChange={(amount) => easel.dip({ ...ink, amount })}
          />
        </fieldset>
      )}
      {!isPiece && (
        <label class="brush-width">
          Width {width}
          <input
            type="range"
            {...{ min: 1, max: WIDEST_BRUSH, value: width }}
            onInput={({ currentTarget }) => easel.set({ width: currentTarget.valueAsNumber })}
          />
        </label>
      )}
    </section>
  );
}

/** A little map with the ink on it, so that the game's renderer draws the brushes too. */
function Swatch({ kit, renderer, brush, ink }: { kit: Kit; renderer: Renderer; brush: Brush; ink: Ink }) {
  const scene = useMemo(() => {
    const middle = { x: 3, y: 3 };
    const cells = brush.isPiece ? [middle] : block({ x: 1, y: 3 }, { x: 5, y: 3 });
    const dabs = cells.map((cell) => ({ ...cell, ink, isImage: false }));
    return kit.sceneOf(kit.painted(kit.blank({ width: 7, height: 7 }), dabs));
  }, [ink]);
  return <Thumbnail {...{ renderer, scene }} pixels={72} span={brush.isPiece ? 1.8 : 1.2} />;
}
