import { useState } from "preact/hooks";
import { Field } from "../ui/forms/fields.tsx";
import { ResizeDialog } from "./dialogs/resize.tsx";
import type { Easel } from "./easel.ts";

const SYMMETRIES: Record<string, string> = {
  "half-turn": "Half turn",
  "left-right": "Left to right",
  "top-bottom": "Top to bottom",
  quarters: "Four quarters",
  "falling-diagonal": "Diagonal ╲",
  "rising-diagonal": "Diagonal ╱",
};

export function MapSettings({ easel }: { easel: Easel }) {
  const { kit, drawing, symmetry, size } = easel;
  const [isResizing, setResizing] = useState(false);
  return (
    <section class="map-settings" aria-label="The map's settings">
      <div class="with-button">
        <Field label="Symmetry">
          <select
            value={symmetry?.name ?? ""}
            onInput={({ currentTarget }) => easel.set({ symmetryName: currentTarget.value || undefined })}
          >
            <option value="">None</option>
            {kit.symmetriesOf(drawing).map(({ name }) => (
              <option key={name} value={name}>
                {SYMMETRIES[name]}
              </option>
            ))}
          </select>
        </Field>
        <button
          type="button"
          title="Copy the top or left part of the map over the rest"
          disabled={!symmetry}
          onClick={() => easel.makeSymmetric()}
        >
          Mirror all
        </button>
      </div>
      <div class="row">
        <p class="spacer">
          {size.width} by {size.height}
        </p>
        <button type="button" onClick={() => setResizing(true)}>
          Resize…
        </button>
      </div>
      {kit.Settings && <kit.Settings drawing={drawing} onChange={(changed) => easel.change(changed)} />}
      {isResizing && <ResizeDialog easel={easel} onClose={() => setResizing(false)} />}
    </section>
  );
}
