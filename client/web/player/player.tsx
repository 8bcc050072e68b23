import "../styles/player.css";
import "../styles/player-side.css";
import "../styles/player-small.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSignal } from "../app/signal.ts";
import { Icon } from "../ui/icon.tsx";
import { useTitle } from "../ui/title.ts";
import { Board } from "./board.tsx";
import { Cards } from "./cards.tsx";
import { Controls } from "./controls.tsx";
import { Details } from "./details.tsx";
import { type Act, Drama } from "./drama.ts";
import { Feed } from "./feed.tsx";
import { Overlays } from "./overlays.tsx";
import { Playback } from "./playback.ts";
import { ScoreStrip } from "./score-strip.tsx";
import type { Show } from "./show.ts";
import { Timeline } from "./timeline.tsx";

/** The player fills the element that it is put in, which must have a height. */
export type PlayerOptions = {
  /** It is the whole page: it fills the window and names the tab. */
  page?: boolean;
  /** No controls; opens on the versus card, shows the deciding rounds again, and holds the winner. */
  unattended?: boolean;
  /** Nobody has seen it yet: it is shown from its first round at its own pace, as live, however far play has come. */
  premiere?: boolean;
  /** Only the board and the leading scores, with no controls. */
  compact?: boolean;
  /** Beside the game's title, such as "Final, match 2". */
  caption?: ComponentChildren;
  /** Where the arrow in the corner leads. */
  back?: string;
  /** Pauses at this round, whenever it is a new object. */
  asked?: { round: number } | undefined;
  /** Hears the furthest round shown so far. */
  onRound?(round: number): void;
  /** Hears the round that the player is paused at, or `null` when it plays on. */
  onRest?(round: number | null): void;
  /** Called once the winner has been held for five seconds, or the match cannot be shown. */
  onEnd?(): void;
};

export function Player({ show, ...options }: PlayerOptions & { show: Show }) {
  const { unattended = false, compact = false, caption = show.caption, back } = options;
  const { reel, mySeat = null } = show;
  const { header, renderer } = reel;
  const playback = useMemo(() => new Playback(reel, options.premiere), [reel]);
  const drama = useMemo(() => new Drama(playback, unattended), [playback]);
  const interactive = !unattended && !compact;
  const [focusSeat, setFocusSeat] = useState<number | null>(null);
  const [fogSeat, setFogSeat] = useState<number | null>(null);
  const [details, setDetails] = useState(interactive && (show.debugging ?? false));
  for (const signal of [reel, playback, drama, show.notes]) useSignal(signal);
  useTitle(options.page ? header.players.join(" v ") : undefined);
  useHost(playback, drama, options);

  const { round, playing, atEnd } = playback;
  const frame = reel.at(round);
  const lens = { mySeat, focusSeat, fogSeat };
  const notes = (details && show.notes?.at(round)) || [];
  useEffect(() => {
    if (details) show.notes?.want(round, reel.head + (reel.over ? 1 : 0));
  });
  const { idle, stir } = useIdle();
  const mode = modeOf(playback, drama.act, show, options.premiere);
  const size = frame && renderer.size(frame.scene);

  return (
    <div class="player" data-page={options.page} onPointerMove={stir} onPointerDown={stir} onFocusIn={stir}>
      <div
        class="arena"
        data-compact={compact}
        data-details={details}
        data-empty={reel.head < 0}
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
          <Board {...{ playback, lens, notes, interactive }} advance={(elapsedMs) => drama.advance(elapsedMs)} />
          <Overlays playback={playback} act={drama.act} unattended={unattended} />
        </div>
        <aside class="side">
          {frame && <Cards playback={playback} frame={frame} lens={lens} onFocus={setFocusSeat} />}
          {details ? <Details {...{ show, playback, notes, focusSeat }} /> : <Feed playback={playback} />}
        </aside>
        <footer class="arena-foot">
          <Timeline playback={playback} focusSeat={focusSeat} />
          {interactive && <Controls {...{ playback, fogSeat, details }} onFog={setFogSeat} onDetails={setDetails} />}
        </footer>
      </div>
    </div>
  );
}

function modeOf({ reel, following, atEnd }: Playback, act: Act, { delayed }: Show, premiere = false): string {
  if (act === "encore") return "deciding rounds";
  if (atEnd) return "ended";
  if (reel.head < 0) return "waiting";
  if (premiere) return "live";
  if (following) return delayed ? "delayed" : "live";
  return reel.over ? "replay" : "behind live";
}

function useHost(playback: Playback, { act }: Drama, { asked, onRound, onRest, onEnd }: PlayerOptions): void {
  useLayoutEffect(() => {
    if (asked) playback.step(asked.round - playback.round);
  }, [playback, asked]);
  const resting = playback.playing ? null : playback.round;
  const finished = act === "done" || playback.reel.failure !== undefined;
  useEffect(() => void onRest?.(resting), [resting]);
  useEffect(() => void onRound?.(playback.seen), [playback.seen]);
  useEffect(() => void (finished && onEnd?.()), [finished]);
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
