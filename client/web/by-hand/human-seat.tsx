import type { Frame } from "../../../shared/protocol/frame.ts";
import { useObservable } from "../app/observable.ts";
import { Board } from "../player/board/board.tsx";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import { Overlays } from "../player/overlays.tsx";
import { scoreLabelOf } from "../player/story/figures.ts";
import type { Controls } from "../renderers/renderer.ts";
import { formatNumber } from "../ui/format.ts";
import { Json } from "../ui/json.tsx";
import { SeatName } from "../ui/seat-shape.tsx";
import { MY_SEAT } from "./human-match.ts";
import type { HumanSession } from "./human-session.ts";
import { Pad } from "./pad.tsx";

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
  return (
    <div class="by-hand" style={{ "--board-ratio": width / height }}>
      <p class="by-hand-head">
        <span class="round">
          <span class="quiet">Round</span> <b>{frame.round}</b>
          <span class="quiet"> / {header.roundLimit}</span>
        </span>
        <span class="quiet">{renderer.status?.(frame.scene)}</span>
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
            {!buffer.over && <p role="status">You are out. The others play on.</p>}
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
        )}
      </aside>
    </div>
  );
}

/** In the fog, a rival's score would give away how it is doing. */
function Scores({ buffer, frame, isFogged }: { buffer: FrameBuffer; frame: Frame; isFogged: boolean }) {
  const { header, renderer } = buffer;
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
      <li class="row quiet">
        {renderer.figures?.(scene, MY_SEAT).map(({ label, value }) => (
          <span key={label}>
            <b>{value}</b> {label}
          </span>
        ))}
      </li>
    </ol>
  );
}
