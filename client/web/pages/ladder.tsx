import type { GameView, LadderRow } from "../../../shared/event/views.ts";
import type { PageProps } from "../app/address.ts";
import { useMe } from "../app/me.ts";
import { useNews } from "../app/news.ts";
import { useApi } from "../app/use-api.ts";
import { Ranking, ranksOfLadder } from "../tournament/ranking.tsx";
import { EntrantLink } from "../ui/entrant-link.tsx";
import { GameTabs } from "../ui/game-tabs.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";

export default function LadderPage({ query }: PageProps) {
  const me = useMe();
  const { news, error: trouble } = useNews();
  const event = news?.event;
  const { data: games = [] } = useApi<GameView[]>("games", { live: false });
  const game = query.get("game") ?? event?.game;
  const { data: ladder, error } = useApi<LadderRow[]>(game ? `ladder/${encodeURIComponent(game)}` : null);
  const settled = ladder?.filter((row) => row.settled).length ?? 0;
  return (
    <Layout title="Ladder" actions={game && <GameTabs games={games} current={game} />}>
      <Notice>{(error ?? trouble)?.message}</Notice>
      {event?.ladder === false && <p class="quiet">The organiser has stopped the ladder for now.</p>}
      {ladder?.length === 0 && <p class="empty">Nobody is rated yet. The ladder begins once two bots are entered.</p>}
      {ladder && ladder.length > 0 && (
        <>
          <div class="panel scroll">
            <Ranking
              {...ranksOfLadder(ladder)}
              isMarked={(name) => name === me?.name}
              nameOf={(name) => <EntrantLink name={name} />}
            />
          </div>
          <p class="quiet">
            Skill is a cautious estimate: it rises with wins, and as more matches make it surer. A new version keeps its
            owner's skill until its own matches move it.
          </p>
          {settled > 0 && (
            <p class="quiet">
              {settled} of {ladder.length} {settled === 1 ? "has" : "have"} a settled rating, and will play less and
              less often. A bot that is handed in or started again plays at once.
            </p>
          )}
        </>
      )}
    </Layout>
  );
}
