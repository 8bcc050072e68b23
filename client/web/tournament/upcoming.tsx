import "../styles/due.css";
import type { UpcomingSummary } from "../../../shared/event/upcoming.ts";
import { TRAITS } from "../../../shared/tournament/formats/traits.ts";
import { useNews } from "../app/news.ts";
import { Countdown, Moment, useMsUntil } from "../due/countdown.tsx";
import { Standing } from "../due/due-bar.tsx";
import { useHandIn } from "../due/use-hand-in.ts";
import { Layout } from "../ui/layout.tsx";

/** The tournaments that are set to start at a time, as tiles that lead to their pages. */
export function UpcomingTiles() {
  const upcoming = useNews().news?.upcoming ?? [];
  if (upcoming.length === 0) return null;
  return (
    <ul class="tiles" aria-label="Upcoming tournaments">
      {upcoming.map(({ id, name, game, format, startAt }) => (
        <li key={id}>
          <a class="tile" href={`#/tournaments/${id}`}>
            <span class="tile-head">
              <bdi class="tile-title">{name}</bdi>
              <span class="quiet">upcoming</span>
            </span>
            <Countdown to={startAt} after="waiting to start" />
            <Moment at={startAt} />
            <span class="quiet">
              {TRAITS[format].title} · {game} · hand-ins only
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** A tournament's page until it starts. */
export function UpcomingPage({ name, game, format, startAt }: UpcomingSummary) {
  const handIn = useHandIn(game);
  const isAhead = (useMsUntil(startAt) ?? 1) > 0;
  return (
    <Layout title={name} actions={<span class="quiet">{`${TRAITS[format].title} · ${game}`}</span>}>
      <section class="panel stack upcoming" aria-label="The start">
        <p>
          {isAhead && "It starts "}
          <Countdown to={startAt} after="Waiting to start" />
        </p>
        <Moment at={startAt} zone="long" />
        <p class="quiet">
          Each entrant plays with the last version that it handed in by then, and by its due time. A connected bot does
          not play.
        </p>
        {/* With a due date, the bar above says it. */}
        {handIn && !handIn.dueAt && isAhead && <Standing handIn={handIn} isOpen />}
      </section>
    </Layout>
  );
}
