import "../styles/tournament.css";
import type { ContestView } from "../../../shared/event/views.ts";
import { FittedName } from "../ui/fitted-name.tsx";
import { formatNumber, formatPoints } from "../ui/format.ts";
import { SeatShape } from "../ui/seat-shape.tsx";
import type { Labels } from "./words.ts";

/** What all the cards on a page share. */
export type CardOptions = {
  labels: Labels;
  isMarked?(name: string): boolean;
  onOpen?(contest: ContestView): void;
};

const liveFixtureOf = ({ fixtures }: ContestView) =>
  fixtures.find(({ match, result, queued }) => match && !result && !queued);

/** What a slot's figure owes to anything but play. */
function remarkOn({ fixtures }: ContestView, entrant: string): string | undefined {
  const own = fixtures.map((fixture) => ({ ...fixture, seat: fixture.players.indexOf(entrant) }));
  if (own.some(({ result, seat }) => result?.forfeits?.includes(seat))) return "forfeit";
  return own.some(({ result, seat, overturned }) => overturned && result!.ranks[seat] === 1) ? "by ruling" : undefined;
}

/** A series shows the matches won. A group, where most often there is one match, shows the game's own score. */
export function ContestCard({ contest, options }: { contest: ContestView; options: CardOptions }) {
  const { labels, isMarked, onOpen } = options;
  const { kind, status, winner, fixtures, length } = contest;
  const live = liveFixtureOf(contest);
  const hasBegun = fixtures.some(({ result }) => result);
  const showsPoints = kind === "series" || length.min > 1;
  const slots = kind === "group" ? contest.slots.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0)) : contest.slots;
  const Card = onOpen && fixtures.length > 0 ? "button" : "div";
  return (
    <Card
      class="contest"
      data-status={live ? "live" : status}
      onClick={Card === "button" ? () => onOpen!(contest) : undefined}
    >
      <span class="contest-number">{labels.numberOf(contest)}</span>
      {slots.map((slot, at) => {
        const { entrant, place, points, score } = slot;
        if (entrant === null) {
          return (
            <span key={at} class="slot" data-outcome="unknown">
              {labels.awaited(slot)}
            </span>
          );
        }
        const seat = live?.players.indexOf(entrant) ?? -1;
        const remark = remarkOn(contest, entrant);
        const outcome = winner === null || kind === "bye" ? undefined : place === 1 ? "won" : "lost";
        return (
          <span key={at} class="slot" data-outcome={outcome} data-marked={isMarked?.(entrant)}>
            {seat >= 0 && <SeatShape seat={seat} />}
            <FittedName name={entrant} />
            {remark && <span class="tag">{remark}</span>}
            <b>
              {outcome === "won" && labels.markOf(contest)}
              {kind === "bye" ? "bye" : hasBegun && (showsPoints ? formatPoints(points) : formatNumber(score))}
            </b>
          </span>
        );
      })}
    </Card>
  );
}

export function Footnotes({ contests, labels }: { contests: ContestView[]; labels: Labels }) {
  const notes = labels.footnotes(contests);
  return notes.length > 0 ? <p class="footnotes quiet">{notes.join("\u2003")}</p> : null;
}
