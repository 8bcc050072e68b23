import type { Camera } from "../../player/board/camera.ts";
import type { Point } from "../../renderers/renderer.ts";
import type { Easel } from "../easel.ts";

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

const middleOf = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** One pointer paints, and two move and zoom the board, as do the middle button and the wheel. Returns how to stop. */
export function followPointers(element: HTMLElement, easel: Easel, camera: Camera): () => void {
  const pressed = new Map<number, Point>();
  let isSteering = false;
  const stop = new AbortController();
  function on<Type extends "wheel" | "contextmenu" | `pointer${"down" | "move" | "up" | "cancel" | "leave"}`>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type], at: Point) => void,
  ) {
    const listener = (event: HTMLElementEventMap[Type]) => {
      const { left, top } = element.getBoundingClientRect();
      handle(event, { x: event.clientX - left, y: event.clientY - top });
    };
    element.addEventListener(type, listener, { signal: stop.signal, passive: false });
  }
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
    const share = other ? 0.5 : 1;
    camera.pan({ x: (at.x - was.x) * share, y: (at.y - was.y) * share });
    if (other) camera.zoomBy(distance(at, other) / Math.max(1, distance(was, other)), middleOf(at, other));
    easel.changed();
  });
  on("pointerup", ({ pointerId }) => pressed.delete(pointerId) && easel.release());
  on("pointercancel", ({ pointerId }) => pressed.delete(pointerId) && easel.cancel());
  // A finger leaves as soon as it is lifted, and what it pointed at should stay.
  on("pointerleave", ({ pointerType }) => pointerType === "mouse" && easel.set({ cursor: undefined }));
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event, at) => {
    event.preventDefault();
    camera.zoomBy(Math.exp(-event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 0.002 : 0.06)), at);
    easel.moveTo(cellAt(at));
    easel.changed();
  });
  return () => stop.abort();
}
