import "../styles/workbench.css";
import { useLayoutEffect } from "preact/hooks";
import { useRoundInAddress } from "../app/address.ts";
import { useObservable } from "../app/observable.ts";
import { Player } from "../player/player.tsx";
import type { LocalCommand } from "../sources/local.ts";
import { Notice } from "../ui/notice.tsx";
import { useShown } from "./use-shown.ts";
import { WatchBar } from "./watch-bar.tsx";

/** The page of `match --open`. One player shows each match in turn, so what is selected in it stays. */
export function Workbench({ command }: { command: LocalCommand }) {
  useObservable(command);
  const { report, hasEnded, failure } = command;
  const { shown, goTo } = useShown(command);
  const { asked, onRest } = useRoundInAddress();
  useLayoutEffect(() => void (asked && goTo(asked.round)), [asked, shown !== undefined]);
  const absence = hasEnded ? "The command has ended." : report?.problem ? "No match yet." : "Opening the match…";
  return (
    <div class="workbench">
      <Notice>{failure}</Notice>
      {report && <WatchBar {...{ report, hasEnded }} onJump={goTo} />}
      {shown ? <Player {...shown} page onRest={onRest} /> : <p class="player unopened quiet">{absence}</p>}
    </div>
  );
}
