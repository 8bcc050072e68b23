import type { TournamentView } from "../../../shared/event/views.ts";
import { Tipsters } from "../picks/tipsters.tsx";
import { Podium } from "../tournament/podium.tsx";
import { FittedName } from "../ui/fitted-name.tsx";
import { BoardHead } from "./board-head.tsx";

const RUNNERS_UP = 5;

export function PodiumBoard({ tournament, hasPicks }: { tournament: TournamentView; hasPicks: boolean }) {
  const { name, standings, champion } = tournament;
  const rest = standings.filter(({ rank, absence }) => champion !== null && rank > 3 && !absence);
  // Those who share a rank are named together or not at all.
  const named = rest.filter(({ rank }) => rank < (rest[RUNNERS_UP]?.rank ?? Number.POSITIVE_INFINITY));
  return (
    <section class="screen-board celebration">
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
