import type { Camera } from "../../player/board/camera.ts";
import { dragCamera, listenTo, wheelCamera } from "../../player/board/pointing.ts";
import type { Point } from "../../renderers/renderer.ts";
import type { Easel } from "../easel.ts";

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/** One pointer paints, and two move and zoom the board, as do the middle button and the wheel. Returns how to stop. */
export function followPointers(element: HTMLElement, easel: Easel, camera: Camera): () => void {
  const pressed = new Map<number, Point>();
  let isSteering = false;
  const { on, stop } = listenTo(element);
  function cellAt(at: Point) {
    const { x, y } = camera.toBoard(at);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  on("pointerdown", ({ pointerId, button, altKey }, at) => {
    element.setPointerCapture(pointerId);
    // A field in which a number was just typed gives it up now, and not in the middle of the stroke.
    element.focus({ preventScroll: true });
    pressed.set(pointerId, at);
    isSteering = pressed.size > 1 || button === MIDDLE_BUTTON || easel.tool === "move";
    // The first finger of a pinch has already left a mark.
    if (isSteering) return easel.cancel();
    easel.moveTo(cellAt(at));
    if (altKey) easel.pick(cellAt(at));
    else easel.press(cellAt(at), button === RIGHT_BUTTON);
  });
  on("pointermove", ({ pointerId }, at) => {
    const was = pressed.get(pointerId);
    const other = [...pressed.values()].find((place) => place !== was);
    if (was) pressed.set(pointerId, at);
    if (!was || !isSteering) return easel.moveTo(cellAt(at));
    dragCamera(camera, was, at, other);
    easel.changed();
  });
  on("pointerup", ({ pointerId }) => pressed.delete(pointerId) && easel.release());
  on("pointercancel", ({ pointerId }) => pressed.delete(pointerId) && easel.cancel());
  // A finger leaves as soon as it is lifted, and what it pointed at should stay.
  on("pointerleave", ({ pointerType }) => pointerType === "mouse" && easel.set({ cursor: undefined }));
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event, at) => {
    wheelCamera(camera, event, at);
    easel.moveTo(cellAt(at));
    easel.changed();
  });
  return stop;
}
