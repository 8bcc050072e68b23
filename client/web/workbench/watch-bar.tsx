import type { WatchReport } from "../../../shared/protocol/workbench.ts";

type Props = { report: WatchReport; hasEnded: boolean; onJump(round: number): void };

/** Says what came of the last save. */
export function WatchBar({ report: { status, difference, outcome, problem }, hasEnded, onJump }: Props) {
  const round = difference?.round;
  const [headline, ...details] = problem?.split("\n") ?? [];
  return (
    <header class="watch-bar" data-failed={problem !== undefined}>
      <div role="status">
        <p>
          <b>{headline ?? difference?.words}</b>
        </p>
        <p>
          {outcome}{" "}
          <span class="quiet">
            {hasEnded ? "The command has ended, so a save plays no more." : status}
            {problem && " Nothing new was played."}
          </span>
        </p>
      </div>
      {round !== undefined && (
        <button type="button" onClick={() => onJump(round)}>
          Go to round {round}
        </button>
      )}
      {details.length > 0 && <pre role="alert">{details.join("\n")}</pre>}
    </header>
  );
}
