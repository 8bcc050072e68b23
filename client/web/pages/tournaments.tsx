import { useNews } from "../app/news.ts";
import { TournamentTiles } from "../tournament/tiles.tsx";
import { UpcomingTiles } from "../tournament/upcoming.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";

export default function TournamentsPage() {
  const { news, error } = useNews();
  const tournaments = news?.tournaments;
  return (
    <Layout title="Tournaments">
      <Notice>{error?.message}</Notice>
      {tournaments?.length === 0 && news?.upcoming.length === 0 && (
        <p class="empty">No tournament has begun. The first will appear here.</p>
      )}
      <UpcomingTiles />
      <TournamentTiles tournaments={tournaments ?? []} />
    </Layout>
  );
}
