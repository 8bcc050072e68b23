import type { Point } from "../../renderers/renderer.ts";
import type { AutoCamera } from "./auto-camera.ts";
import { distance, dragCamera, listenTo, wheelCamera } from "./pointing.ts";

/** A press that strays no further than this is a tap. */
const TAP_PIXELS = { mouse: 4, finger: 10 };

type Listener = {
  /** Where the pointer is, after each gesture. */
  point(at: Point | undefined): void;
  tap(at: Point, isFinger: boolean): void;
  /** The board is being moved by hand. */
  drag(): void;
};

/**
 * Drag to pan, and pinch or scroll to zoom. Any touch switches the automatic camera off.
 */
export function steer(element: HTMLElement, auto: AutoCamera, { point, tap, drag }: Listener): () => void {
  const { camera } = auto;
  let wasAutomatic = false;
  const pressed = new Map<number, Point>();
  /** Where the only press began, for as long as it may be a tap. */
  let tapAt: Point | undefined;
  const { on, stop } = listenTo(element);

  on("pointerdown", ({ pointerId, button }, at) => {
    element.setPointerCapture(pointerId);
    tapAt = pressed.size === 0 && button === 0 ? at : undefined;
    if (pressed.size === 0) wasAutomatic = auto.on;
    pressed.set(pointerId, at);
    auto.switch(false);
    point(at);
  });
  on("pointermove", ({ pointerId, pointerType }, at) => {
    const was = pressed.get(pointerId);
    if (!was) return point(at);
    if (tapAt && distance(tapAt, at) <= TAP_PIXELS[pointerType === "mouse" ? "mouse" : "finger"]) return;
    tapAt = undefined;
    if (pressed.size === 1) drag();
    auto.switch(false);
    const other = [...pressed.values()].find((place) => place !== was);
    dragCamera(camera, was, at, other);
    pressed.set(pointerId, at);
    point(other ? undefined : at);
  });
  on("pointerup", ({ pointerId, pointerType }) => {
    if (pressed.delete(pointerId) && tapAt) tap(tapAt, pointerType !== "mouse");
  });
  // The browser has taken the touch for scrolling the page.
  on("pointercancel", ({ pointerId }) => {
    if (wasAutomatic) auto.switch(true);
    pressed.delete(pointerId);
    point(undefined);
  });
  // A finger leaves as soon as it is lifted, and what it pointed at should stay.
  on("pointerleave", ({ pointerType }) => pointerType === "mouse" && point(undefined));
  on("wheel", (event, at) => {
    auto.switch(false);
    wheelCamera(camera, event, at);
    point(at);
  });
  return stop;
}
