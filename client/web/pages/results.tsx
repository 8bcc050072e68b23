import "../styles/results.css";
import { useEffect } from "preact/hooks";
import { matchesIn, type ResultsView } from "../../../shared/event/results.ts";
import type { PageProps } from "../app/address.ts";
import { useApi, useLatest } from "../app/use-api.ts";
import { type EntrantPageProps, EntrantsOnly } from "../join/entrants-only.tsx";
import {
  type Choice,
  choiceOf,
  figuresPath,
  linkTo,
  mapName,
  opponentName,
  opponentNote,
  versionName,
} from "../results/choice.ts";
import { Filters } from "../results/filters.tsx";
import { FRESHNESS, LatestLosses, MatchesBehind } from "../results/matches.tsx";
import { RatingChart } from "../results/rating-chart.tsx";
import { GainWords, ResultTable, Totals } from "../results/tables.tsx";
import { GameTabs } from "../ui/game-tabs.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";

export default function ResultsPage({ query }: PageProps) {
  return (
    <EntrantsOnly query={query}>
      {({ name, games, game }) => (
        <Results key={`${game.name} ${name}`} games={games} choice={choiceOf(query, game.name)} />
      )}
    </EntrantsOnly>
  );
}

function Results({ games, choice }: Pick<EntrantPageProps, "games"> & { choice: Choice }) {
  const { data, error } = useApi<ResultsView>(figuresPath(choice), FRESHNESS);
  const results = useLatest(data);
  useEffect(() => scrollTo(0, 0), [choice.list, choice.before]);
  return (
    <Layout title="My results" actions={<GameTabs games={games} current={choice.game} />}>
      <Notice>{error?.message}</Notice>
      {!results && !error && <p class="empty">Adding up your results…</p>}
      {results && (
        <>
          <Filters choice={choice} results={results} />
          <Totals choice={choice} total={results.total} />
          {choice.list ? (
            <>
              <p>
                <a class="button" href={linkTo(choice, { list: undefined })}>
                  Back to the figures
                </a>
              </p>
              <MatchesBehind choice={choice} />
            </>
          ) : (
            <Figures choice={choice} results={results} />
          )}
        </>
      )}
    </Layout>
  );
}

function Figures({ choice, results }: { choice: Choice; results: ResultsView }) {
  const { total, versions, opponents, maps, rating } = results;
  const isNarrowed = choice.play || choice.version || choice.opponent || choice.map;
  if (matchesIn(total) === 0 && !isNarrowed) return <p class="empty">Your bot's results will appear here.</p>;
  return (
    <>
      {matchesIn(total) === 0 && <p class="quiet">No finished match fits all that you have chosen.</p>}
      <LatestLosses choice={choice} />
      {choice.play !== "unrated" && rating.points.length > 0 && (
        <section class="panel" aria-label="Rating over time">
          <h2>Rating over time</h2>
          <RatingChart {...rating} />
          <p class="quiet">
            Rated matches are evenly spaced, whatever their opponent and map. A dashed line marks a change of bot.
          </p>
        </section>
      )}
      <div class="result-tables">
        <ResultTable
          choice={choice}
          part="version"
          rows={versions}
          nameOf={versionName}
          noteOf={({ skill, gain }) => (
            <>
              {skill !== undefined && `skill\u00a0${skill.toFixed(1)}`}
              {gain && <GainWords {...gain} />}
            </>
          )}
        />
        <ResultTable choice={choice} part="opponent" rows={opponents} nameOf={opponentName} noteOf={opponentNote} />
        <ResultTable choice={choice} part="map" rows={maps} nameOf={mapName} />
      </div>
      <ul class="result-notes quiet">
        <li>
          A match is <b>won</b> by coming first alone, <b>drawn</b> by sharing first place, and otherwise <b>lost</b>.
          Against one opponent, it is won by finishing ahead of that opponent, whoever came first.
        </li>
        <li>
          The <b>score</b> is the share of opponents that you finished ahead of. One that you were level with counts
          half.
        </li>
        <li>
          The ladder gives a better bot better opponents, so its score stays near 50%. Two versions are therefore{" "}
          <b>compared</b> only on the opponents that both have met, in points of score, with a margin that is 95% sure.
        </li>
        <li>
          Only the ladder's matches are <b>rated</b>. Void matches, trials from the editor and matches with no opponent
          are left out.
        </li>
      </ul>
    </>
  );
}
