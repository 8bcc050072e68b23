import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../shared/errors.ts";
import { Notice } from "../ui/notice.tsx";
import type { MatchSource, OpenMatchSource } from "./match-source.ts";
import { Player, type PlayerOptions } from "./player.tsx";

/** Opens a source and plays it. A new `open` function starts a new one. */
export function SourcePlayer({ open, ...options }: PlayerOptions & { open: OpenMatchSource }) {
  const [opened, setOpened] = useState<{ open: OpenMatchSource; source?: MatchSource; failure?: string }>();
  useEffect(() => {
    const stop = new AbortController();
    open(stop.signal)
      .then(
        (source) => ({ source }),
        (error) => ({ failure: messageOf(error) }),
      )
      .then((outcome) => stop.signal.aborted || setOpened({ open, ...outcome }));
    return () => stop.abort();
  }, [open]);

  const { source, failure } = opened?.open === open ? opened : {};
  useEffect(() => void (failure && options.onEnd?.()), [failure]);
  if (source) return <Player source={source} {...options} />;
  return (
    <div class="player unopened" data-page={options.page}>
      {failure ? <Notice>{failure}</Notice> : <p class="quiet">Opening the match…</p>}
      {failure && options.back && <a href={options.back}>All matches</a>}
    </div>
  );
}
