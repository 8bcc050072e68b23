import { useState } from "preact/hooks";
import type { Frame } from "../../../shared/protocol/frame.ts";
import { useObservable } from "../app/observable.ts";
import { Board } from "../player/board/board.tsx";
import { Feed } from "../player/feed.tsx";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import { Overlays } from "../player/overlays.tsx";
import { scoreLabelOf } from "../player/story/figures.ts";
import { formatNumber } from "../ui/format.ts";
import { Json } from "../ui/json.tsx";
import { SeatName } from "../ui/seat-shape.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { Choices } from "./choices.tsx";
import type { HumanSession } from "./human-session.ts";
import { Pad } from "./pad.tsx";
import type { Choice } from "./taps.ts";
import { useChoices } from "./use-choices.ts";
import { useHandsOff } from "./use-hands-off.ts";

type Props = { session: HumanSession; onAgain(): void; onReplay(): void };

/** The match from the person's seat. In the fog it has no feed, which would tell what is hidden. */
export function HumanSeat({ session, onAgain, onReplay }: Props) {
  const { buffer, playback, match, lastAction } = session;
  for (const signal of [buffer, playback]) useObservable(signal);
  const { header, renderer } = buffer;
  const { controls } = renderer;
  const { seat } = match;
  const frame = buffer.at(buffer.head)!;
  const { choices, notes, tap } = useChoices(session);
  // The result card comes by itself, until the person says otherwise.
  const [wantsResult, setWantsResult] = useState<boolean>();
  const showsResult = wantsResult ?? true;
  const isFogged = header.hiddenInformation && match.isMine;
  const view = match.isMine ? match.simulation.view(seat) : undefined;
  const { width, height } = renderer.size(frame.scene);
  const isHandsOff = useHandsOff(!match.isMine);
  // With the pad gone, its keys would scroll the result away, or press whichever button has the focus.
  const padKeys = controls?.buttons.flatMap(({ keys }) => keys) ?? [];
  useKeys(!match.isMine && !isHandsOff, Object.fromEntries(padKeys.map((key) => [key, () => {}])));
  return (
    <div class="by-hand" style={{ "--board-ratio": width / height }}>
      <p class="by-hand-head">
        <span class="round">
          <span class="quiet">Round</span> <b>{frame.round}</b>
          <span class="quiet"> / {header.roundLimit}</span>
        </span>
        {frame.toMove && match.isMine && <b role="status">{match.isMyTurn ? "Your turn" : "Their turn"}</b>}
        <span class="quiet">{renderer.status?.(frame.scene)}</span>
        <OwnFigures {...{ buffer, frame, seat }} />
      </p>
      <div class="stage">
        <Board
          playback={playback}
          viewpoint={{ mySeat: seat, focusSeat: null, fogSeat: isFogged ? seat : null }}
          notes={notes}
          advance={(elapsedMs) => session.advance(elapsedMs)}
          onTap={controls ? (point) => session.act((view, setup) => controls.tap?.(point, view, setup)) : tap}
        />
        <Overlays playback={playback} phase={wantsResult === undefined ? "winner" : "done"} holdsResult={showsResult} />
      </div>
      <aside>
        <Scores {...{ buffer, frame, isFogged }} mySeat={seat} />
        {match.isMine ? (
          <>
            {controls ? (
              <Pad session={session} buttons={controls.buttons} view={view} />
            ) : (
              <Choices session={session} choices={choices} />
            )}
            <p class="quiet">The match waits for you. {controls ? controls.hint : tapHintOf(choices)}</p>
            <section class="panel stack" aria-label="As a bot">
              {lastAction !== undefined && (
                <p>
                  A bot would have answered <code>{JSON.stringify(lastAction)}</code>
                </p>
              )}
              <p class="fault">{session.lastFault}</p>
              <Json name="view" value={view} open={0} note="as a bot gets it now" />
            </section>
          </>
        ) : (
          <div class="stack afterwards">
            <div class="row" inert={!isHandsOff}>
              <button type="button" class="primary" onClick={onAgain}>
                Play again
              </button>
              <button type="button" disabled={!buffer.over} onClick={onReplay}>
                Watch the replay
              </button>
              <a class="button" href={`#/editor?game=${header.game}`}>
                Write a bot that does better
              </a>
              {frame.toMove && buffer.over && (
                <button type="button" onClick={() => setWantsResult(!showsResult)}>
                  {showsResult ? "Show the board" : "Show the result"}
                </button>
              )}
            </div>
            {!buffer.over && <p role="status">You are out. The others play on.</p>}
          </div>
        )}
        <p class="fault">{match.botError}</p>
        {!controls && !isFogged && <Feed playback={playback} />}
      </aside>
    </div>
  );
}

function tapHintOf(choices: Choice[] = []): string {
  if (choices.some(({ from }) => from)) return "Tap a piece, and then where it should go.";
  return choices.some(({ to }) => to) ? "Tap the board to play there." : "";
}

type Shown = { buffer: FrameBuffer; frame: Frame };

/** These stay beside the round, as a phone has no room for the scores above its pad. */
function OwnFigures({ buffer, frame: { scene, standings }, seat }: Shown & { seat: number }) {
  const score = { label: scoreLabelOf(buffer, scene), value: formatNumber(standings[seat]!.score) };
  return (
    <span class="row quiet own-figures">
      {[...(buffer.renderer.figures?.(scene, seat) ?? []), score].map(({ label, value }) => (
        <span key={label}>
          <b>{value}</b> {label}
        </span>
      ))}
    </span>
  );
}

/** In the fog, a rival's score would give away how it is doing. */
function Scores({ buffer, frame, isFogged, mySeat }: Shown & { isFogged: boolean; mySeat: number }) {
  const { header } = buffer;
  const { scene, standings } = frame;
  const label = scoreLabelOf(buffer, scene);
  return (
    <ol class="panel stack" aria-label="Scores">
      {standings.map(({ score, out }, seat) => (
        <li key={seat} class="tile-seat" data-lost={out !== null}>
          <SeatName seat={seat} name={header.players[seat]!} />
          {seat === mySeat && <span class="tag">you</span>}
          {out !== null && <span class="tag">out</span>}
          <b>{isFogged && seat !== mySeat ? "?" : formatNumber(score)}</b>
          <small class="quiet">{label}</small>
        </li>
      ))}
    </ol>
  );
}
