import { useMemo, useRef, useState } from "preact/hooks";
import { FRONT_PAGE, type ListedMatch, type Listings } from "../../../shared/event/news.ts";
import { useMe } from "../app/me.ts";
import { useNews } from "../app/news.ts";
import { useObservable } from "../app/observable.ts";
import { useApi, useLatest } from "../app/use-api.ts";
import { Featured } from "../front-page/featured.tsx";
import { FrontPage, lengthened } from "../front-page/front-page.ts";
import { Invitation } from "../front-page/invitation.tsx";
import { PickInvitations } from "../picks/invitation.tsx";
import { TournamentTiles } from "../tournament/tiles.tsx";
import { UpcomingTiles } from "../tournament/upcoming.tsx";
import { Layout } from "../ui/layout.tsx";
import { MatchList } from "../ui/match-list.tsx";
import { Notice } from "../ui/notice.tsx";

const MOST = 960;

const HEADINGS = { queued: "Up next", finished: "Finished" };
type Limits = Record<keyof typeof HEADINGS, number>;

const NOTHING: Listings = { running: [], queued: [], finished: [], tournaments: [], pickable: [] };

/** More of a list than the news has, once the viewer has asked for it. */
function useLonger(status: keyof Limits, limit: number): ListedMatch[] {
  const { data } = useApi<ListedMatch[]>(limit > FRONT_PAGE ? `matches?status=${status}&limit=${limit + 1}` : null);
  return useLatest(data) ?? [];
}

export default function MatchesPage() {
  const [limits, setLimits] = useState<Limits>({ queued: FRONT_PAGE, finished: FRONT_PAGE });
  const { news, error } = useNews();
  const firstNews = useRef(news);
  firstNews.current ??= news;
  const latest = news ?? NOTHING;
  const queued = lengthened(latest.queued, useLonger("queued", limits.queued), latest.running);
  const finished = lengthened(latest.finished, useLonger("finished", limits.finished), latest.running);
  const front = useMemo(() => new FrontPage(), []);
  useObservable(front);
  const { featured, listings } = front.update({ ...latest, queued, finished }, useMe()?.name);
  const tournaments = listings.tournaments.filter(({ status }) => status === "running");
  return (
    <Layout title="Matches">
      <Notice>{error?.message}</Notice>
      {tournaments.length > 0 && <TournamentTiles tournaments={tournaments} />}
      <UpcomingTiles />
      <PickInvitations tournaments={listings.pickable} />
      <Invitation />
      <section aria-label="Live now">
        <h2>Live now</h2>
        {featured && (
          <Featured key={featured} id={featured} isSudden={news !== firstNews.current} onEnd={() => front.release()} />
        )}
        {news && listings.running.length === 0 && <p class="empty">No match is being played just now.</p>}
        <MatchList matches={listings.running} />
      </section>
      {(["queued", "finished"] as const).map((status) => (
        <MatchSection
          key={status}
          heading={HEADINGS[status]}
          matches={listings[status]}
          limit={limits[status]}
          onLimit={(limit) => setLimits({ ...limits, [status]: limit })}
        />
      ))}
    </Layout>
  );
}

type SectionProps = { heading: string; matches: ListedMatch[]; limit: number; onLimit(limit: number): void };

function MatchSection({ heading, matches, limit, onLimit }: SectionProps) {
  if (matches.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h2>{heading}</h2>
      <MatchList matches={matches.slice(0, limit)} />
      {matches.length > limit && limit < MOST && (
        <button type="button" class="more" onClick={() => onLimit(Math.min(MOST, 3 * limit))}>
          Show more
        </button>
      )}
    </section>
  );
}
