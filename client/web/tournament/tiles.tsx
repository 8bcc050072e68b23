import type { TournamentSummary } from "../../../shared/event/views.ts";
import { TRAITS } from "../../../shared/tournament/formats/traits.ts";
import { formatClock } from "../ui/format.ts";

/** Tournaments as tiles that lead to their pages. */
export const TournamentTiles = ({ tournaments }: { tournaments: TournamentSummary[] }) => (
  <ul class="tiles">
    {tournaments.map(({ id, name, game, format, status, createdAt }) => (
      <li key={id}>
        <a class="tile" href={`#/tournaments/${id}`}>
          <span class="tile-head">
            <bdi class="tile-title">{name}</bdi>
            <span class={status === "running" ? "mode" : "quiet"} data-mode="live">
              {status === "running" ? "live" : status}
            </span>
          </span>
          <span class="quiet">
            {TRAITS[format].title} · {game} · {formatClock(createdAt)}
          </span>
        </a>
      </li>
    ))}
  </ul>
);
