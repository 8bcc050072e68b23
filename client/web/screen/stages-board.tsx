import { useState } from "preact/hooks";
import type { TournamentView } from "../../../shared/event/views.ts";
import { useInterval } from "../app/use-timers.ts";
import { Bracket } from "../tournament/bracket.tsx";
import { ContestCard, Footnotes } from "../tournament/contest-card.tsx";
import { CrossTable, crossTableSize } from "../tournament/cross-table.tsx";
import { briefRanksOf, Ranking } from "../tournament/ranking.tsx";
import { Labels, progressOf } from "../tournament/words.ts";
import { someOf } from "../ui/format.ts";
import { BoardHead } from "./board-head.tsx";
import { type Slide, slidesOf } from "./slides.ts";

/** Longer than a board's turn between a tournament's matches, so that no page is up for only a moment. */
const SLIDE_MS = 9000;

/** Where a running tournament stands: its bracket, groups or table, a slide at a time. */
export function StagesBoard({ tournament, firstTurn }: { tournament: TournamentView; firstTurn: number }) {
  const [turns, setTurns] = useState(firstTurn);
  useInterval(() => setTurns((turns) => turns + 1), SLIDE_MS, []);
  const { name, stages, heldStage, notReady } = tournament;
  const slides = slidesOf(tournament, crossTableSize(tournament));
  const at = turns % slides.length;
  const slide = slides[at]!;
  const labels = new Labels(stages);
  const isNext = heldStage !== null && slide.title === stages[heldStage]!.title;
  const title = isNext ? `Up next: ${slide.title}` : slide.title || progressOf(tournament);
  return (
    <section class="screen-board">
      <BoardHead title={name}>
        {title}
        {slides.length > 1 && <small class="quiet">{`page ${at + 1} of ${slides.length}`}</small>}
      </BoardHead>
      <div class="slide-frame">
        <div key={at} class="slide" style={{ "--width": slide.width, "--height": slide.height }}>
          <SlideBody slide={slide} tournament={tournament} labels={labels} />
        </div>
      </div>
      {notReady.length > 0 ? (
        <p class="footnotes awaited">Waiting for {someOf(notReady, 5)} to connect</p>
      ) : (
        <Footnotes contests={contestsOn(slide)} labels={labels} />
      )}
    </section>
  );
}

function contestsOn(slide: Slide) {
  if (slide.kind === "trees") return slide.trees.flatMap(({ nodes }) => nodes.map(({ contest }) => contest));
  return slide.kind === "cards" ? slide.contests : [];
}

function SlideBody({ slide, tournament, labels }: { slide: Slide; tournament: TournamentView; labels: Labels }) {
  if (slide.kind === "trees") {
    return (
      <div class="trees">
        {slide.trees.map((tree) => (
          <Bracket key={tree.titles[0]} tree={tree} options={{ labels }} />
        ))}
      </div>
    );
  }
  if (slide.kind === "cross") return <CrossTable tournament={tournament} />;
  const columns = { "--columns": slide.columns };
  if (slide.kind === "cards") {
    return (
      <div class="columns" style={columns}>
        {slide.contests.map((contest) => (
          <ContestCard key={contest.id} contest={contest} options={{ labels }} />
        ))}
      </div>
    );
  }
  const { headings, rows } = briefRanksOf(tournament);
  return (
    <div class="columns tables" style={columns}>
      {Array.from({ length: slide.columns }, (_, column) => slide.from + column * slide.rows).map((from) => (
        <Ranking key={from} headings={headings} rows={rows.slice(from, from + slide.rows)} />
      ))}
    </div>
  );
}
