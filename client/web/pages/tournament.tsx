import { useState } from "preact/hooks";
import type { EntrantView, TournamentView } from "../../../shared/event/views.ts";
import { isKnockout, TRAITS } from "../../../shared/tournament/formats/traits.ts";
import { counted } from "../../../shared/words.ts";
import type { PageProps } from "../app/address.ts";
import { useMe } from "../app/me.ts";
import { useNews } from "../app/news.ts";
import { useApi, useLatest } from "../app/use-api.ts";
import { PickInvitations } from "../picks/invitation.tsx";
import { CrossView } from "../tournament/cross-view.tsx";
import { Downloads } from "../tournament/downloads.tsx";
import { Podium } from "../tournament/podium.tsx";
import { Ranking, ranksOfTournament } from "../tournament/ranking.tsx";
import { Stages } from "../tournament/stages.tsx";
import { UpcomingPage } from "../tournament/upcoming.tsx";
import { progressOf } from "../tournament/words.ts";
import { EntrantLink } from "../ui/entrant-link.tsx";
import { someOf } from "../ui/format.ts";
import { useSearch } from "../ui/forms/search.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";

const STAGES_TAB = { bracket: "Bracket", groups: "Groups", table: "Matches" };

export default function TournamentPage(props: PageProps) {
  const upcoming = useNews().news?.upcoming.find(({ id }) => id === props.params.id);
  return upcoming ? <UpcomingPage {...upcoming} /> : <StartedPage {...props} />;
}

function StartedPage({ params, query }: PageProps) {
  const path = `tournaments/${encodeURIComponent(params.id!)}`;
  const [stage, setStage] = useState<number>();
  const { data, error } = useApi<TournamentView>(`${path}?stage=${stage ?? "current"}`);
  const tournament = useLatest(data);
  const pickable = useNews().news?.pickable ?? [];
  const me = useMe();
  const search = useSearch();
  const isMarked = (name: string) => (search.isEmpty ? name === me?.name : search.finds(name));
  if (!tournament) {
    return (
      <Layout title="Tournament">
        <Notice>{error?.message}</Notice>
      </Layout>
    );
  }

  const { id, name, game, format, status, standings, stages, currentStage, notReady, pause } = tournament;
  const knockout = isKnockout(format);
  const views = {
    stages: STAGES_TAB[TRAITS[format].layout],
    standings: "Standings",
    ...(format === "round-robin" && { cross: "Cross table" }),
  };
  const view = Object.keys(views).find((key) => key === query.get("view")) ?? (knockout ? "stages" : "standings");
  const about = `${TRAITS[format].title} · ${game} · ${counted(standings.length, "entrant")}`;
  return (
    <Layout title={name} actions={<span class="quiet">{about}</span>}>
      <Notice>{error?.message}</Notice>
      {status === "finished" ? (
        <Podium {...tournament} />
      ) : (
        <p class="progress" role="status">
          <b>{progressOf(tournament)}</b>
          {pause && <span class="quiet">{pause}</span>}
          {notReady.length > 0 && <span class="quiet">Waiting for {someOf(notReady, 12)} to connect</span>}
        </p>
      )}
      <PickInvitations tournaments={pickable.filter((one) => one.id === id)} />
      <div class="row">
        <nav class="tabs" aria-label="Views">
          {Object.entries(views).map(([key, label]) => (
            <a key={key} href={`#/${path}?view=${key}`} aria-current={key === view ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <span class="spacer" />
        {view === "standings" && <Downloads id={id} />}
        {view === "stages" && (
          <select
            aria-label="Stage"
            value={stage ?? (knockout ? 0 : currentStage)}
            onChange={({ currentTarget }) => setStage(Number(currentTarget.value))}
          >
            {stages.map(({ title }, at) => (
              <option key={title} value={at}>
                {!knockout ? title : at === 0 ? "From the start" : `From: ${title}`}
              </option>
            ))}
          </select>
        )}
        {search.field}
      </div>
      {view === "standings" && <Standings tournament={tournament} isMarked={isMarked} />}
      {view === "stages" && <Stages tournament={tournament} from={knockout ? (stage ?? 0) : 0} isMarked={isMarked} />}
      {view === "cross" && <CrossView tournament={tournament} isMarked={isMarked} isSearching={!search.isEmpty} />}
    </Layout>
  );
}

function Standings({ tournament, isMarked }: { tournament: TournamentView; isMarked(name: string): boolean }) {
  // House bots have no page.
  const entrants = new Set(useApi<EntrantView[]>("entrants", { live: false }).data?.map(({ name }) => name));
  const nameOf = (name: string) => (entrants.has(name) ? <EntrantLink name={name} /> : undefined);
  return (
    <div class="panel scroll">
      <Ranking {...ranksOfTournament(tournament)} isMarked={isMarked} nameOf={nameOf} />
    </div>
  );
}
