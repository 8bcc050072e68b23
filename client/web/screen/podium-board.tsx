import type { TournamentView } from "../../../shared/event/views.ts";
import { Tipsters } from "../picks/tipsters.tsx";
import { Podium } from "../tournament/podium.tsx";
import { FittedName } from "../ui/fitted-name.tsx";
import { BoardHead } from "./board-head.tsx";

const RUNNERS_UP = 5;
/** The room above a step, in square em, of which a wide letter takes about one. */
const ROOM = 90;

/** The size of type, in em, at which the names on a step fit above it. */
function sizeOn(step: number, { standings }: TournamentView, largest: number): number {
  const lengths = standings.filter(({ rank }) => rank === step).map(({ name }) => name.length);
  return Math.min(largest, Math.sqrt(ROOM / lengths.slice(0, 3).reduce((sum, length) => sum + length, 0)));
}

export function PodiumBoard({ tournament, hasPicks }: { tournament: TournamentView; hasPicks: boolean }) {
  const { name, standings, champion } = tournament;
  const rest = standings.filter(({ rank, absence }) => champion !== null && rank > 3 && !absence);
  // Those who share a rank are named together or not at all.
  const named = rest.filter(({ rank }) => rank < (rest[RUNNERS_UP]?.rank ?? Number.POSITIVE_INFINITY));
  const sizes = {
    "--first": `${sizeOn(1, tournament, 2.7)}em`,
    "--rest": `${Math.min(sizeOn(2, tournament, 1.4), sizeOn(3, tournament, 1.4))}em`,
  };
  return (
    <section class="screen-board celebration" style={sizes}>
      <BoardHead title={name}>Final standings</BoardHead>
      <div class="honours">
        <Podium {...tournament} />
        {hasPicks && <Tipsters tournament={tournament.id} />}
      </div>
      <ol class="runners-up">
        {named.map(({ name, rank }) => (
          <li key={name}>
            <span class="quiet">{rank}</span> <FittedName name={name} />
          </li>
        ))}
      </ol>
    </section>
  );
}
