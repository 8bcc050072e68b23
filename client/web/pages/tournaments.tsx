import type { TournamentSummary } from "../../../shared/event/views.ts";
import { TRAITS } from "../../../shared/tournament/formats/traits.ts";
import { useApi } from "../app/use-api.ts";
import { formatClock } from "../ui/format.ts";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";

export default function TournamentsPage() {
  const { data: tournaments, error } = useApi<TournamentSummary[]>("tournaments");
  return (
    <Layout title="Tournaments">
      <Notice>{error?.message}</Notice>
      {tournaments?.length === 0 && <p class="empty">No tournament has begun. The first will appear here.</p>}
      <ul class="tiles">
        {tournaments?.map(({ id, name, game, format, status, createdAt }) => (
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
    </Layout>
  );
}
