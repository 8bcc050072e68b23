import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SourcePlayer } from "../player/source-player.tsx";
import { Rules } from "../ui/rules.tsx";
import type { Hints } from "./hints.tsx";
import { Log } from "./log.tsx";
import { SampleTurn } from "./sample-turn.tsx";
import type { Trial } from "./trial.ts";

const TABS = ["Rules", "Sample turn", "Match"] as const;
type Tab = (typeof TABS)[number];

type Props = {
  game: string;
  hints: Hints;
  trial: Trial | undefined;
  asked: { round: number } | undefined;
  onRound(round: number): void;
};

/** What lies beside the code. A tab that is out of sight keeps its place. */
export function SidePanel({ game, hints, trial, asked, onRound }: Props) {
  const [tab, setTab] = useState<Tab>("Rules");
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (trial && setTab("Match")), [trial, asked]);
  // On a phone, it lies below the code.
  useEffect(() => void (trial && element.current!.scrollIntoView({ block: "nearest" })), [trial]);
  const panel = (name: Tab) => ({ role: "tabpanel", "aria-label": name, hidden: tab !== name }) as const;
  return (
    <div class="beside" ref={element}>
      <div role="tablist">
        {TABS.map((name) => (
          <button key={name} type="button" role="tab" aria-selected={tab === name} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </div>
      <div class="panel" {...panel("Rules")}>
        {hints.rules && <p class="quiet rules-hint">{hints.rules}</p>}
        <Rules game={game} foldsTypeScript={hints.rules !== undefined} />
      </div>
      <div class="panel" {...panel("Sample turn")}>
        <SampleTurn game={game} hints={hints} />
      </div>
      <div class="trial" {...panel("Match")}>
        {trial ? (
          <>
            <SourcePlayer key={trial.id} open={trial.open} asked={asked} premiere />
            <Log key={`log ${trial.id}`} notes={trial.notes} hints={hints} onRound={onRound} />
          </>
        ) : (
          <p class="empty">Press Play to watch your draft against a house bot.</p>
        )}
      </div>
    </div>
  );
}
