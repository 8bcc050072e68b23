import { useCallback } from "preact/hooks";
import { REPLAY_EXTENSION } from "../../../shared/replay/file.ts";
import { type PageProps, useRoundInAddress } from "../app/address.ts";
import { api, type Me, request } from "../app/api.ts";
import { useObservable } from "../app/observable.ts";
import { token } from "../app/token.ts";
import { linkToSheet } from "../console/grading/links.ts";
import { SourcePlayer } from "../player/source-player.tsx";
import { openFile } from "../sources/file.ts";
import { save } from "../ui/save.ts";

/** A grading's match is no match of the event, so it is played from its replay. */
export default function GradedMatchPage({ params: { id = "", row = "", match = "" } }: PageProps) {
  useObservable(token);
  async function openReplay(signal: AbortSignal) {
    if ((await api<Me>("me", { signal })).role !== "organiser") {
      throw new Error("A grading's matches are for the organiser alone. Sign in to the console to watch this one.");
    }
    const response = await request(`gradings/${encodeURIComponent(id)}/replays/${Number(match)}`, { signal });
    const file = new File([await response.blob()], `graded-${match}${REPLAY_EXTENSION}`);
    return { ...(await openFile(file, signal)), saveReplay: async () => save(file, file.name) };
  }
  const open = useCallback(openReplay, [id, match, token.value]);
  return <SourcePlayer open={open} page back={linkToSheet(id, { row })} caption="Grading" {...useRoundInAddress()} />;
}
