import { useMemo, useState } from "preact/hooks";
import type { PickableTournament } from "../../../shared/event/picks.ts";
import type { MatchView, TournamentSummary } from "../../../shared/event/views.ts";
import { api } from "../app/api.ts";
import { useObservable } from "../app/observable.ts";
import { useFetched, useLatest, useMe } from "../app/use-api.ts";
import { Invitation } from "../join/invitation.tsx";
import { PickInvitations } from "../picks/invitation.tsx";
import { MatchPlayer } from "../player/match-player.tsx";
import { TournamentTiles } from "../tournament/tiles.tsx";
import { FrontPage, type Listings } from "../ui/front-page.ts";
import { Layout } from "../ui/layout.tsx";
import { MatchList } from "../ui/match-list.tsx";
import { Notice } from "../ui/notice.tsx";

const PAGE = 12;
const MOST = 960;

const HEADINGS = { queued: "Up next", finished: "Finished" };
type Limits = Record<keyof typeof HEADINGS, number>;

const NOTHING: Listings = { running: [], queued: [], finished: [], tournaments: [], pickable: [] };

async function fetchListings(limits: Limits): Promise<Listings> {
  const [queued, finished, tournaments, pickable] = await Promise.all([
    api<MatchView[]>(`matches?status=queued&limit=${limits.queued + 1}`),
    api<MatchView[]>(`matches?status=finished&limit=${limits.finished + 1}`),
    api<TournamentSummary[]>("tournaments"),
    api<PickableTournament[]>("picks"),
  ]);
  // Last, so that the other lists know nothing of the end of any match in it.
  const running = await api<MatchView[]>("matches?status=running");
  const isRunning = (match: MatchView) => running.some(({ id }) => id === match.id);
  return { running, queued: queued.filter((match) => !isRunning(match)), finished, tournaments, pickable };
}

export default function MatchesPage() {
  const [limits, setLimits] = useState<Limits>({ queued: PAGE, finished: PAGE });
  const { data, error } = useFetched(JSON.stringify(limits), () => fetchListings(limits));
  const latest = useLatest(data);
  const front = useMemo(() => new FrontPage(), []);
  useObservable(front);
  const { featured, listings } = front.update(latest ?? NOTHING, useMe()?.name);
  const tournaments = listings.tournaments.filter(({ status }) => status === "running");
  return (
    <Layout title="Matches">
      <Notice>{error?.message}</Notice>
      {tournaments.length > 0 && <TournamentTiles tournaments={tournaments} />}
      <PickInvitations tournaments={listings.pickable} />
      <Invitation />
      <section aria-label="Live now">
        <h2>Live now</h2>
        {featured && (
          <div class="featured">
            <MatchPlayer id={featured} compact onEnd={() => front.release()} />
            <a href={`#/matches/${featured}`}>
              <span class="unseen">Watch this match</span>
            </a>
          </div>
        )}
        {latest && listings.running.length === 0 && <p class="empty">No match is being played just now.</p>}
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

type SectionProps = { heading: string; matches: MatchView[]; limit: number; onLimit(limit: number): void };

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
