import { useMemo } from "preact/hooks";
import type { Piece } from "../../renderers/renderer.ts";
import { formatNumber } from "../../ui/format.ts";
import { IconButton } from "../../ui/icon.tsx";
import { SeatName } from "../../ui/seat-shape.tsx";
import { rangeColorOf } from "../board/selected.ts";
import type { MatchSource } from "../match-source.ts";
import type { Playback } from "../playback.ts";
import { PieceStory } from "./piece-story.tsx";
import type { Selection } from "./selection.ts";
import type { Looking } from "./use-looking.ts";

type Props = {
  source: MatchSource;
  playback: Playback;
  looking: Looking;
  selection: Selection;
  fogSeat: number | null;
};

/** The selected piece: its state, its ranges, and round by round its orders, what came of them, and its notes. */
export function PiecePanel(props: Props) {
  const { source, playback, looking, selection, fogSeat } = props;
  const { whereabouts, toldRound, select, selectNext, follows, setFollows } = looking;
  const { name, seat } = whereabouts?.is === "here" ? whereabouts.piece : selection.piece;
  const isFoggedOff = fogSeat !== null && fogSeat !== seat;
  return (
    <section class="details piece" aria-label="Selected piece">
      <header>
        <h2>
          {name} {seat !== null && <SeatName seat={seat} name={playback.buffer.header.players[seat] ?? ""} />}
        </h2>
        <IconButton icon="right" label="Next piece" shortcut="." onClick={() => selectNext(1)} />
        <IconButton
          icon="target"
          label="Follow with the camera"
          shortcut="G"
          pressed={follows}
          onClick={() => setFollows(!follows)}
        />
        <IconButton icon="close" label="Clear the selection" shortcut="Esc" onClick={() => select(undefined)} />
      </header>
      {whereabouts?.is === "here" ? (
        <State {...props} piece={whereabouts.piece} isFoggedOff={isFoggedOff} />
      ) : (
        <Absence {...props} />
      )}
      {toldRound !== undefined &&
        (isFoggedOff ? (
          <p class="quiet">Lift the fog to see what it does.</p>
        ) : (
          <PieceStory {...{ source, playback, looking }} piece={selection.piece} told={toldRound} />
        ))}
    </section>
  );
}

function State({
  playback: { buffer, round },
  looking: { turns, isStill },
  piece: { id, seat },
  isFoggedOff,
}: Props & { piece: Piece; isFoggedOff: boolean }) {
  const { scene } = buffer.at(round)!;
  const view = seat === null || isFoggedOff || !isStill ? undefined : turns?.at(round)?.seats[seat]?.view;
  const ranges = useMemo(() => buffer.renderer.selectable?.ranges?.(scene, id) ?? [], [scene, id]);
  return (
    <ul class="piece-facts">
      {buffer.renderer.selectable?.facts?.(scene, id, view).map(({ label, value }) => (
        <li key={label}>
          <span class="quiet">{label}</span> {typeof value === "number" ? formatNumber(value) : value}
        </li>
      ))}
      {ranges.map((range, index) => (
        <li key={range.label} class="range" style={{ "--range": rangeColorOf(range, index) }}>
          {range.label}
        </li>
      ))}
    </ul>
  );
}

function Absence({ playback, looking: { whereabouts }, fogSeat }: Props) {
  if (whereabouts?.is === "dead" || whereabouts?.is === "unborn") {
    const { is, round } = whereabouts;
    return (
      <p class="absence">
        <span role="status">
          {is === "dead" ? `It died in round ${round}.` : `It is not there until round ${round}.`}
        </span>
        <button type="button" onClick={() => playback.open(round)}>
          Go there
        </button>
      </p>
    );
  }
  const watcher = playback.buffer.header.players[fogSeat ?? -1];
  return (
    <p role="status">{whereabouts?.is === "in fog" ? `It is out of ${watcher}'s sight.` : "It is not on the board."}</p>
  );
}
