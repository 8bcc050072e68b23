import type { Frame } from "../../../shared/protocol/frame.ts";
import { useSignal } from "../app/signal.ts";
import { Board } from "../player/board.tsx";
import { Overlays } from "../player/overlays.tsx";
import type { Reel } from "../player/reel.ts";
import type { Controls } from "../renderers/renderer.ts";
import { formatNumber } from "../ui/format.ts";
import { Json } from "../ui/json.tsx";
import { SeatName } from "../ui/seat-shape.tsx";
import { Pad } from "./pad.tsx";
import type { Sitting } from "./sitting.ts";
import { MY_SEAT } from "./table.ts";

type Props = { sitting: Sitting; controls: Controls; onAgain(): void; onReplay(): void };

/** The match from the person's seat. It has no feed and no tooltips, which would tell what the fog hides. */
export function Seat({ sitting, controls, onAgain, onReplay }: Props) {
  const { reel, playback, table, lastAction } = sitting;
  for (const signal of [reel, playback]) useSignal(signal);
  const { header, renderer } = reel;
  const frame = reel.at(reel.head)!;
  const isFogged = header.hiddenInformation && table.isMine;
  const view = table.isMine ? table.simulation.view(MY_SEAT) : undefined;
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
          lens={{ mySeat: MY_SEAT, focusSeat: null, fogSeat: isFogged ? MY_SEAT : null }}
          notes={[]}
          interactive={false}
          advance={(elapsedMs) => sitting.advance(elapsedMs)}
          onTap={(point) => sitting.act((view, setup) => controls.tap?.(point, view, setup))}
        />
        <Overlays playback={playback} act="winner" unattended={false} />
      </div>
      <aside>
        <Scores reel={reel} frame={frame} isFogged={isFogged} />
        {table.isMine ? (
          <>
            <Pad sitting={sitting} buttons={controls.buttons} view={view} />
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
            {!reel.over && <p role="status">You are out. The others play on.</p>}
            <button type="button" class="primary" onClick={onAgain}>
              Play again
            </button>
            <button type="button" disabled={!reel.over} onClick={onReplay}>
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
function Scores({ reel: { header, renderer }, frame, isFogged }: { reel: Reel; frame: Frame; isFogged: boolean }) {
  const { scene, standings } = frame;
  const label = typeof renderer.scoreLabel === "string" ? renderer.scoreLabel : renderer.scoreLabel(scene);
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
