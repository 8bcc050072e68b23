import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "../../../../shared/games/board.ts";
import type { Camera } from "../../player/board/camera.ts";
import { clamp } from "../../renderers/plane.ts";
import { type Easel, WIDEST_BRUSH } from "../easel.ts";
import { nearestWithin } from "../shapes.ts";
import { TOOLS, zoomer } from "../toolbar.tsx";

const ARROWS: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const LEAP = 5;

/** Keys that stand for a button of the mouse, and whether each erases. */
const BUTTONS: Record<string, boolean> = { " ": false, Enter: false, Delete: true, Backspace: true };

/** For the board while it has the focus: arrows move the cursor, and a stroke lasts for as long as its key is held. */
export function boardKeys(easel: Easel, camera: Camera) {
  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, repeat } = event;
    const step = ARROWS[key];
    if ((!step && !(key in BUTTONS)) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = easel.cursor ?? { x: 0, y: 0 };
    const leap = easel.cursor && step ? (shiftKey ? LEAP : 1) : 0;
    const [x, y] = [from.x + leap * (step?.x ?? 0), from.y + leap * (step?.y ?? 0)];
    const cell = nearestWithin(easel.size, { x, y });
    if (step) bringIntoView(camera, cell);
    easel.moveTo(cell);
    if (!step && !repeat) easel.press(cell, BUTTONS[key]);
  }
  return {
    onKeyDown,
    onKeyUp: ({ key }: KeyboardEvent) => key in BUTTONS && easel.release(),
    onBlur: () => easel.release(),
  };
}

export function bringIntoView(camera: Camera, { x, y }: Cell): void {
  const at = camera.toWindow({ x: x + 0.5, y: y + 0.5 });
  const { width, height } = camera.window;
  const margin = 1.5 * camera.scale;
  camera.pan({ x: clamp(at.x, margin, width - margin) - at.x, y: clamp(at.y, margin, height - margin) - at.y });
}

/** A field gives up its number only as it loses the focus. */
function finishTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  field.blur();
  field.focus();
}

/** For the whole page, but for its fields and dialogs. */
export function useShortcuts(easel: Easel, camera: Camera, save: () => void): void {
  const latestSave = useRef(save);
  latestSave.current = save;
  useLayoutEffect(() => {
    const widen = (by: number) => () => easel.set({ width: clamp(easel.width + by, 1, WIDEST_BRUSH) });
    const zoom = zoomer(easel, camera);
    const shortcuts: Record<string, () => void> = {
      "mod z": () => easel.undo(),
      "mod shift z": () => easel.redo(),
      "mod y": () => easel.redo(),
      "mod s": () => {
        finishTyping();
        latestSave.current();
      },
      escape: () => easel.cancel(),
      ...{ "[": widen(-1), "]": widen(1), "+": zoom(1.5), "=": zoom(1.5), "-": zoom(1 / 1.5), 0: zoom(0) },
      ...Object.fromEntries(TOOLS.map(({ tool, key }) => [key, () => easel.isStroking || easel.set({ tool })])),
      ...Object.fromEntries(easel.kit.brushes.map((brush, at) => [at + 1, () => easel.dip(easel.inkOf(brush))])),
    };
    function hear(event: KeyboardEvent) {
      // AltGr, which some keyboards need for a bracket, comes as Ctrl with Alt.
      const hasMod = (event.ctrlKey || event.metaKey) && !event.altKey;
      const name = `${hasMod ? `mod ${event.shiftKey ? "shift " : ""}` : ""}${event.key?.toLowerCase()}`;
      const isTyping = (event.target as Element).matches("input:not([type=checkbox]), dialog *");
      const isChoosing = event.target instanceof HTMLSelectElement && !hasMod;
      if (!Object.hasOwn(shortcuts, name) || ((isTyping || isChoosing) && name !== "mod s")) return;
      event.preventDefault();
      shortcuts[name]!();
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [easel, camera]);
}
