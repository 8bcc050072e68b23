import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PieceId } from "../../../../shared/games/game.ts";
import { useObservable } from "../../app/observable.ts";
import { useKeys } from "../../ui/use-keys.ts";
import type { MatchSource } from "../match-source.ts";
import type { Playback } from "../playback.ts";
import { type FaultFilter, Faults } from "./faults.ts";
import { findPiece, isSamePiece, piecesIn, type Selection, whereaboutsOf } from "./selection.ts";
import { TurnCache, type WantedTurns } from "./turn-cache.ts";

/** How many rounds of a piece's past are told. */
export const HISTORY_ROUNDS = 15;
/** In play, turns are read this far ahead. */
const LEAD_ROUNDS = 10;

type Options = { interactive: boolean; details: boolean; fogSeat: number | null; focusSeat: number | null };

export type Looking = ReturnType<typeof useLooking>;

/** What a viewer looks into: the selected piece, the turns of the round on screen, and the match's faults. */
export function useLooking(source: MatchSource, playback: Playback, options: Options) {
  const { interactive, details, fogSeat, focusSeat } = options;
  const { buffer, notes } = source;
  const { round, playing, atEnd } = playback;
  const [selection, setSelection] = useState<Selection>();
  const hasSelected = useRef(false);
  hasSelected.current ||= selection !== undefined;
  const [follows, setFollows] = useState(false);
  const [chosenFaults, setFaultFilter] = useState<FaultFilter>({});
  // A match's end may make public what was read as secret.
  const turns = useMemo(() => source.turns && new TurnCache(source.turns), [source.turns, buffer.over]);
  const faults = useMemo(() => new Faults(buffer, notes), [buffer, notes]);
  useObservable(turns);
  useObservable(notes);
  if (interactive) faults.update();

  const whereabouts = useMemo(
    () => selection && whereaboutsOf(buffer, selection, round, fogSeat),
    [buffer, buffer.loaded, buffer.at(round), selection, fogSeat],
  );
  // When a match is played again, the piece may not live to the round in which it was selected.
  if (selection && whereabouts?.is === "here") selection.round = round;
  /** The last round of which the selected piece's story is told. */
  const toldRound = whereabouts?.is === "dead" ? whereabouts.round : whereabouts?.is === "here" ? round : undefined;
  const isStill = !playing || atEnd;

  useEffect(() => {
    const wanted: WantedTurns[] = [];
    if (toldRound !== undefined) {
      const lead = isStill || toldRound < round ? 0 : LEAD_ROUNDS;
      wanted.push({ from: toldRound - HISTORY_ROUNDS, to: toldRound + 1 + lead, views: false });
    }
    if (isStill && (details || selection)) wanted.push({ from: round, to: round + 1, views: true });
    turns?.want(wanted, { head: buffer.head, playing: !isStill });
    // The earlier first, as in play the round on screen is always missing, and would take every request.
    if (toldRound !== undefined) notes?.want(Math.max(0, toldRound - HISTORY_ROUNDS), buffer);
    if (details || selection) notes?.want(round, buffer);
    if (interactive) notes?.wantFailures(buffer);
  });

  /** Selects a piece that is on the board in that round, or once it has been played. */
  function select(id: PieceId | undefined, near = round): void {
    if (id === undefined) return setSelection(undefined);
    for (const at of [near, near + 1]) {
      const piece = findPiece(buffer.renderer, buffer.at(at), id);
      if (piece) return setSelection({ piece, round: at });
    }
  }

  /** Goes round the pieces of one side, or where that has no other, round them all. */
  function selectNext(way: 1 | -1): void {
    const all = piecesIn(buffer.renderer, buffer.at(round), fogSeat);
    const seat = selection ? selection.piece.seat : (focusSeat ?? source.mySeat ?? 0);
    const side = all.filter((piece) => piece.seat === seat);
    const ring = side.length > (selection ? 1 : 0) ? side : all;
    const index = ring.findIndex(({ id }) => selection && isSamePiece(id, selection.piece.id));
    select(ring.at(index < 0 ? 0 : (index + way) % ring.length)?.id);
  }

  useKeys(interactive && buffer.renderer.selectable !== undefined, {
    ".": () => selectNext(1),
    ",": () => selectNext(-1),
  });
  useKeys(selection !== undefined, { Escape: () => select(undefined), g: () => setFollows(!follows) });

  // A match that was played again may have none of the kind that was chosen.
  const isChosen = ({ seat, kind }: FaultFilter) => seat === chosenFaults.seat && kind === chosenFaults.kind;
  const faultFilter: FaultFilter = faults.tally().some(isChosen) ? chosenFaults : { seat: focusSeat ?? undefined };
  return {
    hasSelected: hasSelected.current,
    ...{ selection, whereabouts, toldRound, select, selectNext, follows, setFollows },
    ...{ turns, isStill, faults, faultFilter, setFaultFilter },
  };
}
