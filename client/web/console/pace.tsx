import { Icon } from "../ui/icon.tsx";

const FACTORS = [1 / 8, 1 / 4, 1 / 2, 1, 2, 4];

type PaceProps = { label: string; tickMs: number; usualMs: number; onChange(tickMs: number): void };

/** Paces around the game's usual one. */
export function Pace({ label, tickMs, usualMs, onChange }: PaceProps) {
  const paces = new Set([...FACTORS.map((factor) => Math.round(usualMs / factor)), 0, tickMs]);
  const nameOf = (ms: number) => (ms === 0 ? "Flat out" : `${+(usualMs / ms).toPrecision(2)}× · ${ms} ms`);
  return (
    <select
      aria-label={label}
      title={label}
      value={tickMs}
      onChange={({ currentTarget }) => onChange(+currentTarget.value)}
    >
      {[...paces]
        .sort((a, b) => b - a)
        .map((ms) => (
          <option key={ms} value={ms}>
            {nameOf(ms)}
          </option>
        ))}
    </select>
  );
}

type PauseProps = { paused: boolean; suffix?: string; onPause(paused: boolean): void; onStep(): void };

export const PauseAndStep = ({ paused, suffix = "", onPause, onStep }: PauseProps) => (
  <>
    <button type="button" class={paused ? "primary with-icon" : "with-icon"} onClick={() => onPause(!paused)}>
      <Icon name={paused ? "play" : "pause"} />
      {(paused ? "Resume" : "Pause") + suffix}
    </button>
    <button type="button" class="with-icon" disabled={!paused} onClick={onStep}>
      <Icon name="forward" />
      Step{suffix}
    </button>
  </>
);
