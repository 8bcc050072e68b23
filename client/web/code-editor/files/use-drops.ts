import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dropped } from "../../app/dropped.ts";
import { droppedOf, type Picked } from "./picked.ts";

/** Takes the files that are dropped anywhere on the page, except a replay. Gives whether any are held over it. */
export function useDrops(onDrop: (picked: Promise<Picked[]>) => void): boolean {
  const [isHeld, setHeld] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useLayoutEffect(() => {
    const stop = new AbortController();
    // Before CodeMirror, which would paste a file's text, and before the page, which would open it as a replay.
    function take(event: DragEvent) {
      const { type, dataTransfer: transfer, relatedTarget } = event;
      if (!transfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setHeld(type === "dragover" || relatedTarget !== null);
      if (type !== "drop") return;
      const [first] = transfer.files;
      if (transfer.files.length === 1 && first!.name.endsWith(".ringside")) dropped.open(first);
      else latest.current(droppedOf(transfer));
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, take, { capture: true, signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
  return isHeld;
}
