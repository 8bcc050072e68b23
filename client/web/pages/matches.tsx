import { useEffect, useRef, useState } from "preact/hooks";
import { type MatchView, PURPOSES, type TournamentSummary } from "../../../shared/event/views.ts";
import { useApi, useMe } from "../app/use-api.ts";
import { Invitation } from "../join/invitation.tsx";
import { MatchPlayer } from "../player/match-player.tsx";
import { TournamentTiles } from "../tournament/tiles.tsx";
import { Layout } from "../ui/layout.tsx";
import { MatchList } from "../ui/match-list.tsx";
import { Notice } from "../ui/notice.tsx";

const PAGE = 12;
const MOST = 960;

export default function MatchesPage() {
  const { data: running, error } = useApi<MatchView[]>("matches?status=running");
  const tournaments = (useApi<TournamentSummary[]>("tournaments").data ?? []).filter(
    ({ status }) => status === "running",
  );
  const featured = useFeatured(running);
  return (
    <Layout title="Matches">
      <Notice>{error?.message}</Notice>
      {tournaments.length > 0 && <TournamentTiles tournaments={tournaments} />}
      <Invitation />
      <section aria-label="Live now">
        <h2>Live now</h2>
        {featured.id && (
          <div class="featured">
            <MatchPlayer id={featured.id} compact onEnd={featured.release} />
            <a href={`#/matches/${featured.id}`}>
              <span class="unseen">Watch this match</span>
            </a>
          </div>
        )}
        {running?.length === 0 && !featured.id && <p class="empty">No match is being played just now.</p>}
        <MatchList matches={running ?? []} />
      </section>
      <MatchSection heading="Up next" status="queued" />
      <MatchSection heading="Finished" status="finished" />
    </Layout>
  );
}

/** Stays with a match until its end has been shown. The viewer's own comes first, then the highest priority. */
function useFeatured(running: MatchView[] = []) {
  const myName = useMe()?.name;
  const [id, setId] = useState<string>();
  const weight = ({ players, purpose }: MatchView) =>
    PURPOSES.indexOf(purpose) + (players.includes(myName!) ? PURPOSES.length : 0);
  const [best] = running.filter(({ audience }) => audience !== "screen").sort((a, b) => weight(b) - weight(a));
  const shown = running.find((match) => match.id === id);
  const next = id === undefined || (shown && best && weight(best) > weight(shown)) ? best?.id : id;
  useEffect(() => setId(next), [next, id]);
  return { id, release: () => setId(undefined) };
}

function MatchSection({ heading, status }: { heading: string; status: MatchView["status"] }) {
  const [limit, setLimit] = useState(PAGE);
  const { data } = useApi<MatchView[]>(`matches?status=${status}&limit=${limit + 1}`);
  // The shorter list stays while the longer one loads.
  const matches = useRef<MatchView[]>([]);
  matches.current = data ?? matches.current;
  if (matches.current.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h2>{heading}</h2>
      <MatchList matches={matches.current.slice(0, limit)} />
      {matches.current.length > limit && limit < MOST && (
        <button type="button" class="more" onClick={() => setLimit(Math.min(MOST, 3 * limit))}>
          Show more
        </button>
      )}
    </section>
  );
}
