import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Longer than the gap between the taps of someone who is still playing. */
const QUIET_MS = 1000;

/**
 * Whether, since `hasEnded`, the person has let go of the screen and the keys for a moment. Until then, a tap or a key is
 * still meant for the game, and must not press what has taken its controls' place.
 */
export function useHandsOff(hasEnded: boolean): boolean {
  const [isOff, setOff] = useState(false);
  const isPressed = useRef(false);
  useLayoutEffect(() => {
    if (isOff) return;
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wait(pressed: boolean) {
      isPressed.current = pressed;
      clearTimeout(timer);
      if (hasEnded && !pressed) timer = setTimeout(() => setOff(true), QUIET_MS);
    }
    // A held key repeats, and so keeps starting the wait again.
    for (const type of ["pointerdown", "pointerup", "pointercancel", "keydown"]) {
      addEventListener(type, () => wait(type === "pointerdown"), { capture: true, signal: stop.signal });
    }
    wait(isPressed.current);
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [hasEnded, isOff]);
  return isOff;
}
