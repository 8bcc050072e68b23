import { useLayoutEffect, useRef } from "preact/hooks";

/** Handles keys anywhere on the page, by `KeyboardEvent.key` with letters in lower case. */
export function useKeys(enabled: boolean, handlers: Record<string, (event: KeyboardEvent) => void>): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    if (!enabled) return;
    function onKey(event: KeyboardEvent) {
      const handle = latest.current[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!handle || event.ctrlKey || event.metaKey || event.altKey || isTaken(event.composedPath()[0], event.key))
        return;
      event.preventDefault();
      handle(event);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [enabled]);
}

/** Fields and dialogs keep the keys that they use. Enter presses a focused button, so the space bar can always mean play. */
const isTaken = (target: EventTarget | undefined, key: string) =>
  target instanceof Element &&
  (target.matches("input, textarea, [contenteditable], dialog, dialog *") ||
    (target.matches("select") && /^Arrow(Up|Down)/.test(key)));
