import type { Point } from "../../renderers/renderer.ts";
import type { Camera } from "./camera.ts";

type PointingEvent = "wheel" | "contextmenu" | `pointer${"down" | "move" | "up" | "cancel" | "leave"}`;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const middleOf = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** `on` hands over each event with its place within the element, until `stop`. */
export function listenTo(element: HTMLElement) {
  const stopping = new AbortController();
  function on<Type extends PointingEvent>(type: Type, handle: (event: HTMLElementEventMap[Type], at: Point) => void) {
    const listener = (event: HTMLElementEventMap[Type]) => {
      const { left, top } = element.getBoundingClientRect();
      handle(event, { x: event.clientX - left, y: event.clientY - top });
    };
    element.addEventListener(type, listener, { signal: stopping.signal, passive: false });
  }
  return { on, stop: () => stopping.abort() };
}

/** The board follows a pointer that has moved. While another is held down, that is a pinch. */
export function dragCamera(camera: Camera, from: Point, to: Point, other: Point | undefined) {
  const share = other ? 0.5 : 1;
  camera.pan({ x: (to.x - from.x) * share, y: (to.y - from.y) * share });
  if (other) camera.zoomBy(distance(to, other) / Math.max(1, distance(from, other)), middleOf(to, other));
}

export function wheelCamera(camera: Camera, event: WheelEvent, at: Point) {
  event.preventDefault();
  camera.zoomBy(Math.exp(-event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 0.002 : 0.06)), at);
}
