import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../shared/errors.ts";
import { Notice } from "../ui/notice.tsx";
import { Player, type PlayerOptions } from "./player.tsx";
import type { OpenShow, Show } from "./show.ts";

/** Opens a show and plays it. A new `open` function starts a new one. */
export function ShowPlayer({ open, ...options }: PlayerOptions & { open: OpenShow }) {
  const [opened, setOpened] = useState<{ open: OpenShow; show?: Show; failure?: string }>();
  useEffect(() => {
    const stop = new AbortController();
    open(stop.signal)
      .then(
        (show) => ({ show }),
        (error) => ({ failure: messageOf(error) }),
      )
      .then((outcome) => stop.signal.aborted || setOpened({ open, ...outcome }));
    return () => stop.abort();
  }, [open]);

  const { show, failure } = opened?.open === open ? opened : {};
  useEffect(() => void (failure && options.onEnd?.()), [failure]);
  if (show) return <Player show={show} {...options} />;
  return (
    <div class="player unopened" data-page={options.page}>
      {failure ? <Notice>{failure}</Notice> : <p class="quiet">Opening the match…</p>}
      {failure && options.back && <a href={options.back}>All matches</a>}
    </div>
  );
}
