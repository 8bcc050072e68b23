import { useLayoutEffect, useState } from "preact/hooks";
import { houseBots } from "../../../bots/index.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { newSeed } from "../../by-hand/new-seed.ts";
import { clamp } from "../../renderers/plane.ts";
import type { Renderer } from "../../renderers/renderer.ts";
import { Command } from "../../ui/command.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Layout } from "../../ui/layout.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { Sketch } from "../drafts/sketch.ts";
import { fileNameOf } from "../file-names.ts";
import { HandTrial, HouseTrial } from "./trial.tsx";

const BY_HAND = "You, by hand";

/** It lasts from one trial to the next, so that a change to the map is all that differs. What is left out is the usual. */
export type Lineup = { first?: string; rival?: string; seats?: number; seed: string };

type Props = {
  sketch: Sketch;
  renderer: Renderer;
  lineup: Lineup;
  onLineup(lineup: Lineup): void;
  onSave(): void;
  onBack(): void;
};

/** The map in play, in place of the editor. */
export function TrialPage({ sketch, renderer, lineup, onLineup, onSave, onBack }: Props) {
  const { kit, drawing, text } = sketch.easel;
  const game = kit.game.name;
  const { data, error } = useLoaded(houseBots[game]!, []);
  const [showsCommand, setShowsCommand] = useState(false);
  // A step of its own in the history, so that the browser's Back returns to the drawing too.
  useLayoutEffect(() => {
    history.pushState(null, "");
    addEventListener("popstate", onBack);
    return () => removeEventListener("popstate", onBack);
  }, []);
  const names = Object.keys(data?.default ?? {});
  const { min, max, usual } = kit.seatsOf(drawing);
  const { first = names.at(-1)!, rival = names[1]!, seed } = lineup;
  const isByHand = first === BY_HAND;
  const seats = isByHand ? kit.game.seats.usual : clamp(lineup.seats ?? usual, min, max);
  const rivals = Array<string>(seats - 1).fill(rival);
  const file = fileNameOf(game, sketch.draft.name);
  const again = () => onLineup({ ...lineup, seed: newSeed() });

  const picker = (label: string, value: string, choices: string[], changesFor: (value: string) => Partial<Lineup>) => (
    <select
      aria-label={label}
      value={value}
      onInput={({ currentTarget }) => {
        onLineup({ ...lineup, ...changesFor(currentTarget.value) });
        // Otherwise the arrow keys would go on choosing.
        currentTarget.blur();
      }}
    >
      {choices.map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
  const counts = Array.from({ length: max - min + 1 }, (_, at) => `${min + at} in all`);
  const actions = (
    <div class="row map-actions">
      <button type="button" class="primary" onClick={() => history.back()}>
        Back to the editor
      </button>
      {data && picker("First seat", first, [...names, ...(renderer.controls ? [BY_HAND] : [])], (first) => ({ first }))}
      {data && seats > 1 && picker("Against", rival, names, (rival) => ({ rival }))}
      {max > min &&
        !isByHand &&
        picker("Seats", counts[seats - min]!, counts, (count) => ({ seats: Number.parseInt(count, 10) }))}
      <button type="button" title={`The seed is ${seed}`} onClick={again}>
        New seed
      </button>
      <button type="button" onClick={() => setShowsCommand(true)}>
        Your own bot…
      </button>
    </div>
  );
  const Trial = isByHand ? HandTrial : HouseTrial;
  const bots = data && (isByHand ? rivals : [first, ...rivals]).map((name) => ({ name, bot: data.default[name]! }));
  const command = `node ringside.mjs match ${game} --map ${file} ${["bot.ts", ...rivals].map((bot) => `--bot ${bot}`).join(" ")}`;
  return (
    <Layout title="Map editor" actions={actions} fills>
      <Notice>{error}</Notice>
      {showsCommand && (
        <Dialog title="Play your own bot on it" onClose={() => setShowsCommand(false)}>
          <p>
            Save the map in your bot's folder, and run this there, with your bot's file in place of <code>bot.ts</code>.
          </p>
          <Command text={`${command} --seed ${seed} --open`} />
          <div class="row">
            <button type="button" class="primary" onClick={onSave}>
              Save <bdi>{file}</bdi>
            </button>
            <span class="spacer" />
            <button type="button" onClick={() => setShowsCommand(false)}>
              Close
            </button>
          </div>
        </Dialog>
      )}
      {bots && (
        <Trial
          key={JSON.stringify([first, rivals, seed])}
          {...{ kit, renderer, seed, bots, map: { name: file, text } }}
          onAgain={again}
        />
      )}
    </Layout>
  );
}
