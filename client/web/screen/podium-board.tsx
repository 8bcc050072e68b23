import type { TournamentView } from "../../../shared/event/views.ts";
import { Podium } from "../tournament/podium.tsx";
import { BoardHead } from "./board-head.tsx";

const RUNNERS_UP = 5;

export function PodiumBoard({ tournament: { name, standings } }: { tournament: TournamentView }) {
  const rest = standings.filter(({ rank }) => rank > 3);
  // Those who share a rank are named together or not at all.
  const named = rest.filter(({ rank }) => rank < (rest[RUNNERS_UP]?.rank ?? Number.POSITIVE_INFINITY));
  return (
    <section class="screen-board celebration">
      <BoardHead title={name}>Final standings</BoardHead>
      <Podium standings={standings} />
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
