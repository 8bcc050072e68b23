import { type MatchView, priorityOf } from "../../../../shared/event/views.ts";
import { useNews } from "../../app/news.ts";
import { useApi } from "../../app/use-api.ts";
import type { ConsoleData } from "../console-data.ts";
import { GoOn } from "../event-controls.tsx";
import { MatchRows } from "../matches/match-rows.tsx";
import { CasualPlay, Joining } from "./event-panels.tsx";
import { Picks } from "./picks-panel.tsx";
import { Projector } from "./projector-panel.tsx";
import { Stream } from "./stream-panel.tsx";
import { PastTournament, RunningTournament } from "./tournament-panel.tsx";
import { UpcomingTournament } from "./upcoming-panel.tsx";

const highestFirst = (matches: MatchView[]) => matches.toReversed().sort((a, b) => priorityOf(b) - priorityOf(a));

/** What is going on, and whatever waits for the organiser. */
export function Now(data: ConsoleData) {
  const { games, tournaments, entrants } = data;
  const { data: playing = [] } = useApi<MatchView[]>("matches?status=running&limit=1000", { everyMs: 1000 });
  const { data: queued = [] } = useApi<MatchView[]>("matches?status=queued&limit=1000");
  const upcoming = useNews().news?.upcoming ?? [];
  const running = tournaments.filter(({ status }) => status === "running");
  const past = tournaments.filter(({ status }) => status !== "running");
  const absent = new Set(entrants.filter(({ bots }) => !bots.some(({ ready }) => ready)).map(({ name }) => name));
  const earlier = past.length > 0 && (
    <section class="panel stack" aria-label="Earlier tournaments">
      <h2>Earlier tournaments</h2>
      <ul class="rows">
        {past.map((tournament) => (
          <PastTournament key={tournament.id} {...tournament} />
        ))}
      </ul>
    </section>
  );
  return (
    <div class="with-aside">
      <div class="sections">
        {running.map(({ id }) => (
          <RunningTournament key={id} id={id} games={games} />
        ))}
        {upcoming.map((tournament) => (
          <UpcomingTournament key={tournament.id} tournament={tournament} dueAt={data.event.dueAt} />
        ))}
        {running.length === 0 && (
          <section class="panel row">
            <p class="spacer">No tournament is running.</p>
            <a class="button primary" href="#/console?tab=tournament">
              Plan a tournament
            </a>
          </section>
        )}
        {running.length === 0 && earlier}
        {queued.length > 0 && (
          <section class="panel stack" aria-label="Waiting">
            <div class="row">
              <h2 class="spacer">Waiting</h2>
              {queued.some(({ players }) => players.some((name) => absent.has(name))) && <GoOn />}
            </div>
            <MatchRows matches={highestFirst(queued)} games={games} />
          </section>
        )}
        <section class="panel stack" aria-label="In play">
          <h2>
            In play <span class="quiet">{playing.length || "none"}</span>
          </h2>
          <MatchRows matches={highestFirst(playing)} games={games} />
        </section>
        {running.length > 0 && earlier}
      </div>
      <div class="sections">
        <Projector {...data} />
        <Joining {...data} />
        <Picks {...data} />
        <CasualPlay {...data} />
        <Stream {...data} />
      </div>
    </div>
  );
}
