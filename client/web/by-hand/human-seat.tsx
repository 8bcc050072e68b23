import type { Frame } from "../../../shared/protocol/frame.ts";
import { useObservable } from "../app/observable.ts";
import { Board } from "../player/board/board.tsx";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import { useKeys } from "../player/keys.ts";
import { Overlays } from "../player/overlays.tsx";
import { scoreLabelOf } from "../player/story/figures.ts";
import type { Controls } from "../renderers/renderer.ts";
import { formatNumber } from "../ui/format.ts";
import { Json } from "../ui/json.tsx";
import { SeatName } from "../ui/seat-shape.tsx";
import { MY_SEAT } from "./human-match.ts";
import type { HumanSession } from "./human-session.ts";
import { Pad } from "./pad.tsx";
import { useHandsOff } from "./use-hands-off.ts";

type Props = { session: HumanSession; controls: Controls; onAgain(): void; onReplay(): void };

/** The match from the person's seat. It has no feed and no tooltips, which would tell what the fog hides. */
export function HumanSeat({ session, controls, onAgain, onReplay }: Props) {
  const { buffer, playback, match, lastAction } = session;
  for (const signal of [buffer, playback]) useObservable(signal);
  const { header, renderer } = buffer;
  const frame = buffer.at(buffer.head)!;
  const isFogged = header.hiddenInformation && match.isMine;
  const view = match.isMine ? match.simulation.view(MY_SEAT) : undefined;
  const { width, height } = renderer.size(frame.scene);
  const isHandsOff = useHandsOff(!match.isMine);
  // With the pad gone, its keys would scroll the result away, or press whichever button has the focus.
  const padKeys = controls.buttons.flatMap(({ keys }) => keys);
  useKeys(!match.isMine && !isHandsOff, Object.fromEntries(padKeys.map((key) => [key, () => {}])));
  return (
    <div class="by-hand" style={{ "--board-ratio": width / height }}>
      <p class="by-hand-head">
        <span class="round">
          <span class="quiet">Round</span> <b>{frame.round}</b>
          <span class="quiet"> / {header.roundLimit}</span>
        </span>
        <span class="quiet">{renderer.status?.(frame.scene)}</span>
        <OwnFigures buffer={buffer} frame={frame} />
      </p>
      <div class="stage">
        <Board
          playback={playback}
          viewpoint={{ mySeat: MY_SEAT, focusSeat: null, fogSeat: isFogged ? MY_SEAT : null }}
          advance={(elapsedMs) => session.advance(elapsedMs)}
          onTap={(point) => session.act((view, setup) => controls.tap?.(point, view, setup))}
        />
        <Overlays playback={playback} phase="winner" />
      </div>
      <aside>
        <Scores buffer={buffer} frame={frame} isFogged={isFogged} />
        {match.isMine ? (
          <>
            <Pad session={session} buttons={controls.buttons} view={view} />
            <p class="quiet">You are the ringed piece, and each round waits for you. {controls.hint}</p>
            <section class="panel stack" aria-label="As a bot">
              {lastAction !== undefined && (
                <p>
                  A bot would have answered <code>{JSON.stringify(lastAction)}</code>
                </p>
              )}
              <p class="fault">{frame.receipts[MY_SEAT]?.fault}</p>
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
            </div>
            {!buffer.over && <p role="status">You are out. The others play on.</p>}
          </div>
        )}
      </aside>
    </div>
  );
}

/** These stay beside the round, as a phone has no room for the scores above its pad. */
function OwnFigures({ buffer, frame: { scene, standings } }: { buffer: FrameBuffer; frame: Frame }) {
  const score = { label: scoreLabelOf(buffer, scene), value: formatNumber(standings[MY_SEAT]!.score) };
  return (
    <span class="row quiet own-figures">
      {[...(buffer.renderer.figures?.(scene, MY_SEAT) ?? []), score].map(({ label, value }) => (
        <span key={label}>
          <b>{value}</b> {label}
        </span>
      ))}
    </span>
  );
}

/** In the fog, a rival's score would give away how it is doing. */
function Scores({ buffer, frame, isFogged }: { buffer: FrameBuffer; frame: Frame; isFogged: boolean }) {
  const { header } = buffer;
  const { scene, standings } = frame;
  const label = scoreLabelOf(buffer, scene);
  return (
    <ol class="panel stack" aria-label="Scores">
      {standings.map(({ score, out }, seat) => (
        <li key={seat} class="tile-seat" data-lost={out !== null}>
          <SeatName seat={seat} name={header.players[seat]!} />
          {seat === MY_SEAT && <span class="tag">you</span>}
          {out !== null && <span class="tag">out</span>}
          <b>{isFogged && seat !== MY_SEAT ? "?" : formatNumber(score)}</b>
          <small class="quiet">{label}</small>
        </li>
      ))}
    </ol>
  );
}
