import { useEffect, useRef, useState } from "preact/hooks";

const IDLE_MS = 3000;

/** Whether nobody has called `stir` for a while. */
export function useIdle() {
  const [idle, setIdle] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  function stir() {
    setIdle(false);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setIdle(true), IDLE_MS);
  }
  useEffect(() => {
    stir();
    return () => clearTimeout(timer.current);
  }, []);
  return { idle, stir };
}
