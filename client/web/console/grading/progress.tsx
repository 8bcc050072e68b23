import type { GradingSummary } from "../../../../shared/event/gradings.ts";
import { formatMoment } from "../../../../shared/event/moment.ts";
import { counted } from "../../../../shared/words.ts";
import { formatNumber, someOf } from "../../ui/format.ts";
import { Status } from "../../ui/status.tsx";

export const titleOf = ({ benchmarks }: GradingSummary) => `Against ${someOf(benchmarks, 4)}`;

export const aboutOf = ({ createdAt, terms }: GradingSummary) => `${formatMoment(createdAt)} · ${terms}`;

export function Progress({ status, played, total, pause }: GradingSummary) {
  if (status === "finished") return <Status tone="good">{counted(played, "match", "matches")} played</Status>;
  return (
    <div class="grading-progress">
      <progress max={total} value={played} aria-label="Matches played" />
      <small>
        {formatNumber(played)} of {formatNumber(total)} matches. {pause}
      </small>
    </div>
  );
}
