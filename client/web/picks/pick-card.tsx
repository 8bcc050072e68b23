import type { PickRow } from "../../../shared/event/picks.ts";
import { counted } from "../../../shared/words.ts";
import { Breakable } from "../ui/fitted-name.tsx";
import { stageWords } from "../ui/match-words.ts";
import { SeatShape } from "../ui/seat-shape.tsx";
import { lookOf } from "../ui/seats.ts";
import { percentagesOf } from "./percentages.ts";

const OUTCOMES = { waiting: "Closed", void: "Not scored", right: "Right +1", wrong: "Wrong" };

function outcomeOf({ mine, winners }: PickRow): keyof typeof OUTCOMES {
  if (winners === null) return "waiting";
  if (winners.length === 0) return "void";
  return winners.includes(mine!) ? "right" : "wrong";
}

/** A match to pick. The split shows once the viewer has chosen, so that the choice is their own. */
export function OpenCard({ row, onPick }: { row: PickRow; onPick(seat: number | null): void }) {
  const { players, place, ifNeeded, counts, mine } = row;
  const total = counts.reduce((sum, count) => sum + count, 0);
  return (
    <li class="pick-card">
      <p>
        <b>{stageWords(place)}</b>
        {ifNeeded && <span class="tag">if needed</span>}
        {total > 0 && <span class="quiet">{counted(total, "pick")}</span>}
      </p>
      <Choices row={row} seats={[...players.keys()]} onPick={(seat) => onPick(seat === mine ? null : seat)} />
    </li>
  );
}

/** A pick that has closed. Of a large group it lists only the pick and the winners. */
export function ClosedCard({ row }: { row: PickRow }) {
  const { players, place, match, mine, winners } = row;
  const outcome = outcomeOf(row);
  const seats = [...players.keys()].filter((seat) => players.length <= 4 || seat === mine || winners?.includes(seat));
  return (
    <li class="pick-card" data-outcome={outcome}>
      <p>
        {match ? <a href={`#/matches/${match}`}>{stageWords(place)}</a> : <b>{stageWords(place)}</b>}
        <span class="tag">{OUTCOMES[outcome]}</span>
      </p>
      <Choices row={row} seats={seats} />
    </li>
  );
}

/** The second half of a double tap would take the pick back. */
const once = (act: () => void) => (click: MouseEvent) => click.detail < 2 && act();

function Choices({ row, seats, onPick }: { row: PickRow; seats: number[]; onPick?(seat: number): void }) {
  const { players, counts, mine, winners } = row;
  const shares = mine === null ? undefined : percentagesOf(counts);
  const Choice = onPick ? "button" : "div";
  return (
    <>
      {seats.map((seat) => (
        <Choice
          key={seat}
          class="pick-choice"
          data-mine={seat === mine}
          style={{ "--seat": lookOf(seat).color, "--share": `${shares?.[seat] ?? 0}%` }}
          {...(onPick && { "aria-pressed": seat === mine, onClick: once(() => onPick(seat)) })}
        >
          <SeatShape seat={seat} />
          <bdi>
            <Breakable name={players[seat]!} />
          </bdi>
          {winners?.includes(seat) && <span class="tag">won</span>}
          <b>{shares && `${shares[seat]}%`}</b>
          <svg class="icon tick" viewBox="0 0 24 24" role="img" aria-label="Your pick" aria-hidden={seat !== mine}>
            <path d="M6 12.5l4 4 8-9" />
          </svg>
        </Choice>
      ))}
    </>
  );
}
