import { useRef, useState } from "preact/hooks";
import type { GameView, MatchView } from "../../../../shared/event/views.ts";
import { patch, post } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { formatClock, formatNumber } from "../../ui/format.ts";
import { botWords, occasionOf } from "../../ui/match-words.ts";
import { Notice } from "../../ui/notice.tsx";
import { SeatName } from "../../ui/seat-shape.tsx";
import { SeatTags } from "../../ui/seat-tags.tsx";
import { directScreen } from "../now/screen-controls.tsx";
import { Pace, PauseAndStep } from "../pace.tsx";
import { askToRule, VERBS } from "./match-rulings.tsx";

/** While a mouse is over the list, rows keep their places, so that a click lands on the match that it was aimed at. */
export function MatchRows({ matches, games }: { matches: MatchView[]; games: GameView[] }) {
  const [isAimedAt, setAimedAt] = useState(false);
  const shown = useRef(matches);
  const fresh = new Map(matches.map((match) => [match.id, match]));
  const isKnown = new Set(shown.current.map(({ id }) => id));
  shown.current = isAimedAt
    ? [...shown.current.map((match) => fresh.get(match.id) ?? match), ...matches.filter(({ id }) => !isKnown.has(id))]
    : matches;
  return (
    <ul
      class="rows"
      onPointerEnter={({ pointerType }) => setAimedAt(pointerType === "mouse")}
      onPointerLeave={() => setAimedAt(false)}
    >
      {shown.current.map((match) => (
        <MatchRow key={match.id} match={match} games={games} isGone={!fresh.has(match.id)} />
      ))}
    </ul>
  );
}

function MatchRow({ match, games, isGone }: { match: MatchView; games: GameView[]; isGone: boolean }) {
  const { id, game, players, bots, status, round, createdAt, pause, result, ruling, pace, rulings = [] } = match;
  const { error, run } = useAction();
  const path = `matches/${id}`;
  const state = { queued: "waiting", running: `round ${round}`, finished: result?.reason, void: "void" }[status];
  return (
    <li class="row" data-gone={isGone}>
      <div class="subject">
        <a class="players" href={`#/${path}`}>
          {players.map((name, seat) => (
            <span key={seat} class="tile-seat" data-lost={status === "void" || (result?.players[seat]?.rank ?? 1) > 1}>
              <SeatName seat={seat} name={name} />
              <small class="row-bot">({botWords(bots[seat]!)})</small>
              {result && <span class="quiet">{formatNumber(result.players[seat]!.score)}</span>}
              <SeatTags result={result} seat={seat} />
            </span>
          ))}
        </a>
        <small>
          {[formatClock(createdAt), game, occasionOf(match), state, pause, ruling].filter(Boolean).join(" · ")}
        </small>
      </div>
      <div class="row acts">
        {pace && (
          <>
            <PauseAndStep
              paused={pace.paused}
              onPause={(paused) => run(() => patch(path, { paused }))}
              onStep={() => run(() => post(`${path}/step`))}
            />
            <Pace
              label="Pace of this match"
              tickMs={pace.tickMs}
              usualMs={games.find(({ name }) => name === game)?.clock.tickMs ?? pace.tickMs}
              onChange={(tickMs) => run(() => patch(path, { tickMs }))}
            />
          </>
        )}
        {status !== "void" && (
          <button
            type="button"
            title="Show it on the projector"
            onClick={() => run(() => directScreen({ pin: { kind: "match", match: id } }))}
          >
            Pin
          </button>
        )}
        {rulings.map((kind) => (
          <button
            key={kind}
            type="button"
            class={kind === "void" ? "danger" : undefined}
            onClick={() => askToRule(match, kind)}
          >
            {VERBS[kind]}…
          </button>
        ))}
      </div>
      <Notice>{error}</Notice>
    </li>
  );
}
