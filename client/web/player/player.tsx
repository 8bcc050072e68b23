import "../styles/player.css";
import "../styles/player-side.css";
import "../styles/player-story.css";
import "../styles/player-look.css";
import "../styles/player-small.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { FailedTurn } from "../../../shared/match/notes.ts";
import { useIdle } from "../ui/use-idle.ts";
import { useTitle } from "../ui/use-title.ts";
import { AutoCamera, CLEAR_SCALE } from "./board/auto-camera.ts";
import { Board } from "./board/board.tsx";
import { SmallMap } from "./board/small-map.tsx";
import { Cards } from "./cards.tsx";
import { Details } from "./details.tsx";
import { Feed } from "./feed.tsx";
import { Head } from "./head.tsx";
import { FaultButtons } from "./look/fault-controls.tsx";
import { PiecePanel } from "./look/piece-panel.tsx";
import { useLooking } from "./look/use-looking.ts";
import type { MatchSource } from "./match-source.ts";
import { Overlays } from "./overlays.tsx";
import { PlaybackControls } from "./playback-controls.tsx";
import { ScoreStrip } from "./score-strip.tsx";
import { useSounds } from "./sound/use-sounds.ts";
import { type Staging, useStaging } from "./staging.ts";
import { Charts } from "./story/charts.tsx";
import { Verdict } from "./story/ending.tsx";
import { Legend } from "./story/legend.tsx";
import { Timeline } from "./timeline.tsx";
import { Tools } from "./tools.tsx";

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
  const { unattended = false, compact = false, caption = source.caption, back, intro } = options;
  const { buffer, mySeat = null, ruling } = source;
  const { header, renderer } = buffer;
  const { playback, presentation, mode } = useStaging(source, options);
  const interactive = !unattended && !compact;
  const bots = interactive ? source.bots : undefined;
  const isDebugging = interactive && (source.debugging ?? false);
  // A bot's author wants to see all of the board.
  const isAuthor = isDebugging || (interactive && mySeat !== null);
  const lastCamera = useRef<AutoCamera>(undefined);
  const auto = useMemo(() => {
    const manner = compact ? {} : { on: !isAuthor, resumes: unattended, smallestScale: CLEAR_SCALE };
    // A caller with its own playhead carries the viewer's place from one match to the next.
    lastCamera.current = new AutoCamera(playback, manner, options.playback && lastCamera.current);
    return lastCamera.current;
  }, [playback]);
  const [focusSeat, setFocusSeat] = useState<number | null>(null);
  const [fogSeat, setFogSeat] = useState<number | null>(null);
  const [details, setDetails] = useState(isDebugging);
  const [visited, setVisited] = useState<FailedTurn>();
  const [wantsResult, setWantsResult] = useState(false);
  const { phase } = presentation;
  const looking = useLooking(source, playback, { interactive, details, fogSeat, focusSeat });
  const { selection } = looking;
  useTitle(options.page ? header.players.join(" v ") : undefined);
  useSounds(playback, phase, compact ? undefined : auto.camera, fogSeat);

  const { round, playing, atEnd } = playback;
  const frame = buffer.at(round);
  const viewpoint = { mySeat, focusSeat, fogSeat };
  const isLooking = details || selection !== undefined;
  const notes = (isLooking && source.notes?.at(round)) || [];
  const { idle, stir } = useIdle();
  const size = frame && renderer.size(frame.scene);
  function visit(turn: FailedTurn) {
    setDetails(true);
    setVisited(turn);
  }

  return (
    <div class="player" data-page={options.page} onPointerMove={stir} onPointerDown={stir} onFocusIn={stir}>
      <div
        class="arena"
        data-compact={compact}
        data-details={isLooking}
        data-empty={buffer.head < 0}
        data-idle={idle && playing && !atEnd}
        data-interactive={interactive}
        style={{ "--board-ratio": size ? size.width / size.height : 1.5 }}
      >
        <Head {...{ playback, mode, caption, back }}>
          {interactive && atEnd && phase === "done" && (
            <div class="outcome">
              <div role="status">
                <Verdict buffer={buffer} ruling={ruling} />
              </div>
              <button type="button" aria-pressed={wantsResult} onClick={() => setWantsResult(!wantsResult)}>
                Figures
              </button>
            </div>
          )}
        </Head>
        {frame && <ScoreStrip frame={frame} players={header.players} />}
        <div class="stage">
          <Board
            {...{ playback, viewpoint, notes, interactive, auto }}
            looking={interactive && renderer.selectable ? looking : undefined}
            advance={(elapsedMs) => presentation.advance(elapsedMs)}
          />
          {interactive && renderer.selectable && frame && !looking.hasSelected && (
            <p class="pick-hint quiet">Click or tap a piece to follow it.</p>
          )}
          <Overlays {...{ playback, phase, ruling, intro }} holdsResult={!interactive || wantsResult} />
        </div>
        <aside class="side">
          {frame && <Cards {...{ playback, frame, viewpoint, bots }} onFocus={setFocusSeat} />}
          {selection && <PiecePanel {...{ source, playback, looking, selection, fogSeat }} />}
          {details && (
            <Details
              {...{ source, playback, notes, looking, focusSeat, visited }}
              isLinked={options.onRest !== undefined}
            />
          )}
          {!isLooking && (
            <>
              <Feed playback={playback} />
              <div class="story">
                {!compact && auto.isOffered && <SmallMap {...{ playback, auto, viewpoint }} />}
                <Charts playback={playback} focusSeat={focusSeat} />
              </div>
              {!compact && <Legend renderer={renderer} />}
            </>
          )}
        </aside>
        {interactive && <Tools {...{ playback, auto, viewpoint, details }} onFog={setFogSeat} onDetails={setDetails} />}
        <footer class="arena-foot">
          <div class="track">
            <Timeline
              {...{ playback, focusSeat }}
              looking={interactive ? looking : undefined}
              isDebugging={isAuthor || isLooking}
            />
            {interactive && <FaultButtons {...{ playback, looking }} onJump={visit} />}
          </div>
          {interactive && <PlaybackControls playback={playback} />}
        </footer>
      </div>
    </div>
  );
}
