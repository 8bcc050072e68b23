import { useState } from "preact/hooks";
import { type GameMap, ROUND_LIMIT, sizeOfWave } from "../../../../shared/games/zombies/maps/map.ts";
import { INT_MAX, type MapFile } from "../../../../shared/games/zombies/maps/parse.ts";
import { counted } from "../../../../shared/words.ts";
import { CheckField, Field } from "../../ui/forms/fields.tsx";
import { NumberInput } from "../number-input.tsx";
import { WavesDialog } from "./zombies-waves.tsx";

export function ZombiesSettings({ drawing: map, onChange }: { drawing: MapFile; onChange(map: MapFile): void }) {
  const [isOpen, setOpen] = useState(false);
  const set = (changes: Partial<MapFile>) => onChange({ ...map, ...changes });
  const zombies = map.schedule.reduce((sum, wave) => sum + sizeOfWave(wave), 0);
  return (
    <>
      <section class="stack" aria-label="Waves">
        <div class="row">
          <p class="spacer">
            {counted(map.schedule.length, "wave")}
            {zombies > 0 && <small class="quiet">{counted(zombies, "zombie")}</small>}
          </p>
          <button type="button" onClick={() => setOpen(true)}>
            Waves…
          </button>
        </div>
        {zombies > 0 && <WaveChart {...map} />}
      </section>
      <div class="pair">
        <Field label="Rounds">
          <NumberInput value={map.rounds} min={1} max={ROUND_LIMIT} onChange={(rounds) => set({ rounds })} />
        </Field>
        <Field label="Own seed">
          <NumberInput value={map.seed} min={-INT_MAX - 1} max={INT_MAX} onChange={(seed) => set({ seed })} />
        </Field>
      </div>
      <CheckField
        label="Armageddon"
        hint="for one bot"
        checked={map.armageddon}
        onToggle={(armageddon) => set({ armageddon })}
      />
      {isOpen && <WavesDialog {...map} onChange={(schedule) => set({ schedule })} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A bar for each wave, along the length of a match. */
function WaveChart({ schedule, rounds }: GameMap) {
  const most = schedule.reduce((most, wave) => Math.max(most, sizeOfWave(wave)), 1);
  const bars = schedule.map((wave) => `M${1 + (98 * wave.round) / rounds} 1v${-sizeOfWave(wave) / most}`);
  return (
    <svg class="wave-chart" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
      <path d={bars.join("")} />
    </svg>
  );
}
