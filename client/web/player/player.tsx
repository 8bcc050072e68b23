import "../styles/player.css";
import "../styles/player-side.css";
import "../styles/player-small.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useObservable } from "../app/observable.ts";
import { Icon } from "../ui/icon.tsx";
import { useTitle } from "../ui/title.ts";
import { Board } from "./board.tsx";
import { Cards } from "./cards.tsx";
import { Details } from "./details.tsx";
import { Feed } from "./feed.tsx";
import type { MatchSource } from "./match-source.ts";
import { Overlays } from "./overlays.tsx";
import { PlaybackControls } from "./playback-controls.tsx";
import { ScoreStrip } from "./score-strip.tsx";
import { type Staging, useStaging } from "./staging.ts";
import { Timeline } from "./timeline.tsx";

/** The player fills the element that it is put in, which must have a height. */
export type PlayerOptions = Staging & {
  /** It is the whole page: it fills the window and names the tab. */
  page?: boolean;
  /** For the versus card. */
  intro?: ComponentChildren;
  /** Only the board and the leading scores, with no controls. */
  compact?: boolean;
  /** Beside the game's title, such as "Final, match 2". */
  caption?: ComponentChildren;
  /** Where the arrow in the corner leads. */
  back?: string;
};

export function Player({ source, ...options }: PlayerOptions & { source: MatchSource }) {
  const { unattended = false, compact = false, caption = source.caption, back } = options;
  const { buffer, mySeat = null } = source;
  const { header, renderer } = buffer;
  const { playback, presentation, mode } = useStaging(source, options);
  const interactive = !unattended && !compact;
  const [focusSeat, setFocusSeat] = useState<number | null>(null);
  const [fogSeat, setFogSeat] = useState<number | null>(null);
  const [details, setDetails] = useState(interactive && (source.debugging ?? false));
  useObservable(source.notes);
  useTitle(options.page ? header.players.join(" v ") : undefined);

  const { round, playing, atEnd } = playback;
  const frame = buffer.at(round);
  const viewpoint = { mySeat, focusSeat, fogSeat };
  const notes = (details && source.notes?.at(round)) || [];
  useEffect(() => {
    if (details) source.notes?.want(round, buffer);
  });
  const { idle, stir } = useIdle();
  const size = frame && renderer.size(frame.scene);

  return (
    <div class="player" data-page={options.page} onPointerMove={stir} onPointerDown={stir} onFocusIn={stir}>
      <div
        class="arena"
        data-compact={compact}
        data-details={details}
        data-empty={buffer.head < 0}
        data-idle={idle && playing && !atEnd}
        data-interactive={interactive}
        style={{ "--board-ratio": size ? size.width / size.height : 1.5 }}
      >
        <header class="arena-head">
          {back && (
            <a class="icon-button" href={back} aria-label="All matches">
              <Icon name="left" />
            </a>
          )}
          <h1>
            {header.title} {caption && <span class="quiet">{caption}</span>}
            {header.budgetFactor && (
              <span class="quiet">
                {caption && " ·"} budget ×{header.budgetFactor}
              </span>
            )}
          </h1>
          <span class="coming">{frame && renderer.status?.(frame.scene)}</span>
          <span class="mode" data-mode={mode}>
            {mode}
          </span>
          <span class="round">
            <span class="quiet">Round</span> <b>{round}</b>
            <span class="quiet"> / {header.roundLimit}</span>
          </span>
        </header>
        {frame && <ScoreStrip frame={frame} players={header.players} />}
        <div class="stage">
          <Board
            {...{ playback, viewpoint, notes, interactive }}
            automatic
            advance={(elapsedMs) => presentation.advance(elapsedMs)}
          />
          <Overlays
            playback={playback}
            phase={presentation.phase}
            unattended={unattended}
            ruling={source.ruling}
            intro={options.intro}
          />
        </div>
        <aside class="side">
          {frame && <Cards playback={playback} frame={frame} viewpoint={viewpoint} onFocus={setFocusSeat} />}
          {details ? <Details {...{ source, playback, notes, focusSeat }} /> : <Feed playback={playback} />}
        </aside>
        <footer class="arena-foot">
          <Timeline playback={playback} focusSeat={focusSeat} />
          {interactive && (
            <PlaybackControls {...{ playback, fogSeat, details }} onFog={setFogSeat} onDetails={setDetails} />
          )}
        </footer>
      </div>
    </div>
  );
}

const IDLE_MS = 3000;

function useIdle() {
  const [idle, setIdle] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  function stir() {
    setIdle(false);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setIdle(true), IDLE_MS);
  }
  useEffect(() => {
    stir();
    return () => clearTimeout(timer.current);
  }, []);
  return { idle, stir };
}
