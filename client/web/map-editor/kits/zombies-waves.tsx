import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { emptyWave, type Wave } from "../../../../shared/games/zombies/maps/map.ts";
import { INT_MAX } from "../../../../shared/games/zombies/maps/parse.ts";
import { typeNameOf } from "../../../../shared/games/zombies/names.ts";
import { WALKERS } from "../../../../shared/games/zombies/robots.ts";
import { capitalised } from "../../../../shared/words.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { NumberField } from "../../ui/forms/fields.tsx";
import { NumberInput } from "../number-input.tsx";

const USUAL_PAUSE = 200;
const SERIES_LIMIT = 500;
const SERIES_COUNT_LIMIT = 10_000;

type Props = { schedule: Wave[]; rounds: number; onChange(schedule: Wave[]): void; onClose(): void };

/** In order. Of two for one round, the later stands. */
const scheduleOf = (waves: Wave[]) =>
  [...new Map(waves.map((wave) => [wave.round, wave])).values()].sort((a, b) => a.round - b.round);

/** Like the last, and as long after it as that came after the one before. */
function nextWave(schedule: Wave[]): Wave {
  const [last, before] = [schedule.at(-1), schedule.at(-2)];
  if (!last) return { ...emptyWave(USUAL_PAUSE), standardzombie: 4 };
  return { ...last, round: Math.min(INT_MAX, last.round + (before ? last.round - before.round : USUAL_PAUSE)) };
}

/** Each count goes evenly from that of the first wave to that of the last. */
function seriesOf(form: FormData): Wave[] {
  const given = (name: string) => Number(form.get(name));
  const length = given("waves");
  return Array.from({ length }, (_, at) => {
    const wave = emptyWave(given("round") + at * given("pause"));
    const share = at / Math.max(1, length - 1);
    for (const type of WALKERS) {
      wave[type] = Math.round(given(`first ${type}`) * (1 - share) + given(`last ${type}`) * share);
    }
    return wave;
  });
}

const Heads = ({ first }: { first: string }) => (
  <thead>
    <tr>
      <th>{first}</th>
      {WALKERS.map((type) => (
        <th key={type}>{capitalised(typeNameOf(type))}s</th>
      ))}
    </tr>
  </thead>
);

export function WavesDialog({ schedule, rounds, onChange, onClose }: Props) {
  // Rows are sorted only as waves are added, or the focus would be left in another wave's row when a round is typed.
  const [order, setOrder] = useState<number[]>([]);
  const rows = schedule.toSorted((a, b) => order.indexOf(a.round) - order.indexOf(b.round));
  function change(waves: Wave[]) {
    setOrder(waves.map(({ round }) => round));
    onChange(scheduleOf(waves));
  }
  const set = (at: number, changes: Partial<Wave>) => change(rows.with(at, { ...rows[at]!, ...changes }));
  const add = (waves: Wave[]) => change(scheduleOf([...schedule, ...waves]));
  const objection = (round: number) => (schedule.some((wave) => wave.round === round) ? "That round has a wave." : "");
  const list = useRef<HTMLDivElement>(null);
  const length = useRef(schedule.length);
  useLayoutEffect(() => {
    if (schedule.length === length.current + 1) list.current!.scrollTop = list.current!.scrollHeight;
    length.current = schedule.length;
  }, [schedule.length]);
  return (
    <Dialog title="Waves" onClose={onClose}>
      <p class="quiet">The dens share each wave among them. Zombies also grow stronger as the match goes on.</p>
      {schedule.length > 0 && (
        <div ref={list} class="waves">
          <table class="tight">
            <Heads first="Round" />
            <tbody>
              {rows.map((wave, at) => (
                <tr key={at}>
                  <td>
                    <NumberInput
                      label={`Round of wave ${at + 1}`}
                      {...{ value: wave.round, max: INT_MAX, objection }}
                      onChange={(round) => set(at, { round })}
                    />
                  </td>
                  {WALKERS.map((type) => (
                    <td key={type}>
                      <NumberInput
                        label={`${capitalised(typeNameOf(type))}s of wave ${at + 1}`}
                        {...{ value: wave[type], max: INT_MAX }}
                        onChange={(count) => set(at, { [type]: count })}
                      />
                    </td>
                  ))}
                  <td>
                    <button
                      type="button"
                      aria-label={`Remove wave ${at + 1}`}
                      onClick={() => change(rows.toSpliced(at, 1))}
                    >
                      ×
                    </button>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <Series rounds={rounds} onAdd={add} />
      <div class="row">
        <button type="button" onClick={() => add([nextWave(schedule)])}>
          Add a wave
        </button>
        <button type="button" disabled={schedule.length === 0} onClick={() => onChange([])}>
          Remove all
        </button>
        <span class="spacer" />
        <button type="button" class="primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}

function Series({ rounds, onAdd }: { rounds: number; onAdd(waves: Wave[]): void }) {
  function add(event: SubmitEvent) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    onAdd(seriesOf(new FormData(form)));
    form.closest("details")!.open = false;
  }
  const fitting = Math.max(1, Math.min(SERIES_LIMIT, Math.ceil(rounds / USUAL_PAUSE) - 1));
  return (
    <details class="series">
      <summary>Add a series of waves</summary>
      <form class="stack" onSubmit={add}>
        <div class="trio">
          <NumberField name="round" label="First round" initial={USUAL_PAUSE} max={rounds} required />
          <NumberField name="pause" label="Rounds apart" initial={USUAL_PAUSE} min={1} max={rounds} required />
          <NumberField name="waves" label="Waves" initial={fitting} min={1} max={SERIES_LIMIT} required />
        </div>
        <table class="tight">
          <Heads first="" />
          <tbody>
            {Object.entries({ first: [4, 0, 0, 0], last: [16, 8, 8, 2] }).map(([end, counts]) => (
              <tr key={end}>
                <th>{capitalised(end)}</th>
                {WALKERS.map((type, at) => (
                  <td key={type}>
                    <input
                      type="number"
                      name={`${end} ${type}`}
                      aria-label={`${capitalised(typeNameOf(type))}s of the ${end} wave`}
                      {...{ min: 0, max: SERIES_COUNT_LIMIT, defaultValue: `${counts[at]}` }}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <button type="submit">Add the series</button>
      </form>
    </details>
  );
}
