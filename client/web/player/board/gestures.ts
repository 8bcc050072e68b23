import type { Point } from "../../renderers/renderer.ts";
import type { AutoCamera } from "./auto-camera.ts";

const middleOf = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Drag to pan, and pinch or scroll to zoom. Any touch switches the automatic camera off.
 * `point` hears where the pointer is after each.
 */
export function steer(element: HTMLElement, auto: AutoCamera, point: (at: Point | undefined) => void): () => void {
  const { camera } = auto;
  let wasAutomatic = false;
  const pressed = new Map<number, Point>();
  const stop = new AbortController();
  function on<Type extends "wheel" | `pointer${"down" | "move" | "up" | "cancel" | "leave"}`>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type], at: Point) => void,
  ) {
    const listener = (event: HTMLElementEventMap[Type]) => {
      const { left, top } = element.getBoundingClientRect();
      handle(event, { x: event.clientX - left, y: event.clientY - top });
    };
    element.addEventListener(type, listener, { signal: stop.signal, passive: false });
  }

  on("pointerdown", ({ pointerId }, at) => {
    element.setPointerCapture(pointerId);
    if (pressed.size === 0) wasAutomatic = auto.on;
    pressed.set(pointerId, at);
    auto.switch(false);
    point(at);
  });
  on("pointermove", ({ pointerId }, at) => {
    const was = pressed.get(pointerId);
    if (!was) return point(at);
    auto.switch(false);
    const other = [...pressed.values()].find((place) => place !== was);
    const share = other ? 0.5 : 1;
    camera.pan({ x: (at.x - was.x) * share, y: (at.y - was.y) * share });
    if (other) camera.zoomBy(distance(at, other) / Math.max(1, distance(was, other)), middleOf(at, other));
    pressed.set(pointerId, at);
    point(other ? undefined : at);
  });
  on("pointerup", ({ pointerId }) => pressed.delete(pointerId));
  // The browser has taken the touch for scrolling the page.
  on("pointercancel", ({ pointerId }) => {
    if (wasAutomatic) auto.switch(true);
    pressed.delete(pointerId);
    point(undefined);
  });
  // A finger leaves as soon as it is lifted, and what it pointed at should stay.
  on("pointerleave", ({ pointerType }) => pointerType === "mouse" && point(undefined));
  on("wheel", (event, at) => {
    event.preventDefault();
    auto.switch(false);
    camera.zoomBy(Math.exp(-event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 0.002 : 0.06)), at);
    point(at);
  });
  return () => stop.abort();
}
