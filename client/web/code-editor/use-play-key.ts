import { useLayoutEffect, useRef } from "preact/hooks";

export const PLAY_KEY = /Mac/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl+Enter";

/** Ctrl+S plays too, where the browser would offer to save the page. */
export function usePlayKey(play: () => void): void {
  const latest = useRef(play);
  latest.current = play;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
      event.preventDefault();
      if (!event.repeat) latest.current();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
