import type { GradedMatchView, GradingView } from "../../../../shared/event/gradings.ts";
import { navigate } from "../../app/address.ts";
import { useApi } from "../../app/use-api.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { formatNumber } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { linkToReplay, linkToSheet } from "./links.ts";

/** The matches behind one figure of the sheet. The address names it, so that "back" from a replay returns here. */
export function GradedMatches({ grading, query }: { grading: GradingView; query: URLSearchParams }) {
  const { id, benchmarks, entrants } = grading;
  const [row, against, only] = [Number(query.get("row")), query.get("against"), query.get("only")];
  const { data: all = [], error } = useApi<GradedMatchView[]>(`gradings/${id}/rows/${row}`, { live: false });
  const matches = all
    .filter(({ benchmark }) => against === null || benchmark === Number(against))
    .filter(({ outcome, faults }) => only === null || (only === "faults" ? faults > 0 : outcome === only));
  const close = () => navigate(linkToSheet(id));
  return (
    <Dialog title={entrants.find((mark) => mark.row === row)?.name ?? "No such row"} onClose={close}>
      <Notice>{error?.message}</Notice>
      <ul class="rows graded-matches">
        {matches.map((match) => (
          <li key={match.id} class="row">
            <div class="subject">
              <b>{match.outcome}</b> {match.scores?.map(formatNumber).join(" to ")} against{" "}
              <bdi>{benchmarks[match.benchmark]}</bdi>
              <small>
                Match {match.number + 1}, from seat {match.seat}
                {match.map && `, on ${match.map}`}. {match.crashed && "It crashed. "}
                {match.problem}
              </small>
            </div>
            {match.outcome !== "unplayed" && (
              <a class="button" href={linkToReplay(id, row, match.id)}>
                Watch
              </a>
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        {matches.length < all.length && <a href={linkToSheet(id, { row })}>All {all.length} matches</a>}
        <span class="spacer" />
        <button type="button" onClick={close}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
