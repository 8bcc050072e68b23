import type { TournamentView } from "../../../shared/event/views.ts";
import { Podium } from "../tournament/podium.tsx";
import { BoardHead } from "./board-head.tsx";

const RUNNERS_UP = 5;

export function PodiumBoard({ tournament }: { tournament: TournamentView }) {
  const { name, standings, champion } = tournament;
  const rest = standings.filter(({ rank, absence }) => champion !== null && rank > 3 && !absence);
  // Those who share a rank are named together or not at all.
  const named = rest.filter(({ rank }) => rank < (rest[RUNNERS_UP]?.rank ?? Number.POSITIVE_INFINITY));
  return (
    <section class="screen-board celebration">
      <BoardHead title={name}>Final standings</BoardHead>
      <Podium {...tournament} />
      <ol class="runners-up">
        {named.map(({ name, rank }) => (
          <li key={name}>
            <span class="quiet">{rank}</span> <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
    </section>
  );
}
