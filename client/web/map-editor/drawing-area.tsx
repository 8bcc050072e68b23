import type { Cell } from "../../../shared/games/board.ts";
import { useObservable } from "../app/observable.ts";
import type { Camera } from "../player/board/camera.ts";
import type { Renderer } from "../renderers/renderer.ts";
import { DrawingBoard } from "./board/drawing-board.tsx";
import { bringIntoView, useShortcuts } from "./board/keys.ts";
import { Checks, useFindings } from "./checks.tsx";
import { DraftStore } from "./drafts/draft-store.ts";
import type { Sketch } from "./drafts/sketch.ts";
import { MapSettings } from "./map-settings.tsx";
import { Palette } from "./palette.tsx";
import { Toolbar } from "./toolbar.tsx";

/** A place that is pointed out is shown at no fewer pixels to a cell than this. */
const CLEAR_SCALE = 14;

const HINT = matchMedia("(hover: none)").matches
  ? "Two fingers zoom."
  : "The right button erases, and the wheel zooms.";

type Props = { sketch: Sketch; renderer: Renderer; camera: Camera; onSave(): void };

/** The board, with the tools, the brushes and the checks around it. */
export function DrawingArea({ sketch, renderer, camera, onSave }: Props) {
  const { easel } = sketch;
  const { kit, cursor, drawing, brush } = easel;
  useObservable(easel);
  useShortcuts(easel, camera, onSave);
  const findings = useFindings(easel);
  function show(cell: Cell) {
    camera.zoomBy(Math.max(1, CLEAR_SCALE / camera.scale));
    bringIntoView(camera, cell);
    easel.moveTo(cell);
    easel.changed();
    document.querySelector<HTMLElement>(".drawing-board")!.focus();
  }
  return (
    <div class="map-editor">
      <Toolbar {...{ easel, camera }} />
      <DrawingBoard {...{ easel, renderer, camera, findings }} />
      <p class="map-status">
        <span role="status">
          {cursor ? `x ${cursor.x}, y ${cursor.y}: ${kit.describe(drawing, cursor)}` : (brush.amounts?.hint ?? HINT)}
        </span>
        <span data-state={sketch.state}>
          {sketch.state !== "unkept" &&
            (sketch.store === DraftStore.visitors ? "Kept here, for anyone" : "Kept here, for you")}
        </span>
      </p>
      <Palette {...{ easel, renderer }} />
      <aside>
        <Checks findings={findings} onShow={show} />
        <MapSettings easel={easel} />
      </aside>
    </div>
  );
}
