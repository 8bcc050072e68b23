import { useMemo, useState } from "preact/hooks";
import type { Note } from "../../../shared/match/notes.ts";
import { COLORS } from "../player/board/paint.ts";
import { cellUnder } from "../renderers/grid/board.ts";
import type { Point } from "../renderers/renderer.ts";
import type { HumanSession } from "./human-session.ts";
import { type Choice, choicesOf, narrow } from "./taps.ts";

/** More dots than this would only say that every cell is open. */
const MOST_DOTS = 40;

/** Faint, so that a dot is not taken for a piece. */
const color = `${COLORS.text}55`;

type Choosing = {
  /** Those of the person's latest turn that their taps have left, or `undefined` if an action must be typed. */
  choices: Choice[] | undefined;
  /** They mark where the choices lead. */
  notes: Note[];
  tap(point: Point): void;
};

/** How a person plays a game whose renderer has no controls. */
export function useChoices(session: HumanSession): Choosing {
  const { match, buffer } = session;
  const isOn = !buffer.renderer.controls && match.isMyTurn;
  const round = isOn ? match.simulation.round : undefined;
  // While the others move, the last turn's buttons keep their places.
  const latest = useMemo(() => ({ all: [] as Choice[] | undefined }), [session]);
  useMemo(() => {
    if (isOn) latest.all = session.attempt(() => choicesOf(match, buffer.renderer));
  }, [session, round]);
  const { all } = latest;
  const [tapped, setTapped] = useState<{ all: Choice[]; left: Choice[] }>();
  const choices = tapped && tapped.all === all ? tapped.left : all;

  const notes = useMemo(() => {
    const shown = isOn && choices && choices.length <= MOST_DOTS ? choices : [];
    const cellOf = ({ x, y }: Point): [number, number] => [x, y];
    const dots = shown.flatMap(({ to }) => (to ? { at: cellOf(to), color } : []));
    const ways = choices === all ? [] : shown;
    const lines = ways.flatMap(({ from, to }) => (from && to ? { from: cellOf(from), to: cellOf(to), color } : []));
    return [{ round: 0, seat: match.seat, debug: { dots, lines } }];
  }, [choices, isOn]);

  function tap(point: Point) {
    if (!isOn || !all || !choices) return;
    const { left, isMade } = narrow(all, choices, cellUnder(point));
    if (isMade) session.choose(left[0]!.action);
    setTapped({ all, left: isMade ? all : left });
  }
  return { choices, notes, tap };
}
