import type { GradingView } from "../../../../shared/event/gradings.ts";
import { counted } from "../../../../shared/words.ts";
import { navigate } from "../../app/address.ts";
import { api, post } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { useApi } from "../../app/use-api.ts";
import { useInterval } from "../../app/use-timers.ts";
import { someOf } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { DownloadButton } from "../download-button.tsx";
import { ask } from "../question.tsx";
import { GradedMatches } from "./graded-matches.tsx";
import { MarksTable } from "./marks-table.tsx";
import { aboutOf, Progress, titleOf } from "./progress.tsx";

const ALL_GRADINGS = "#/console?tab=grading";
const PROGRESS_MS = 1500;

export function Sheet({ id, query }: { id: string; query: URLSearchParams }) {
  const path = `gradings/${encodeURIComponent(id)}`;
  const { data: grading, error, refetch } = useApi<GradingView>(path, { restMs: PROGRESS_MS });
  const isRunning = grading?.status === "running";
  // The news does not tell of each graded match, as everyone gets it.
  useInterval(refetch, isRunning && PROGRESS_MS, [isRunning]);
  return (
    <section class="panel stack" aria-label="Marks">
      <a href={ALL_GRADINGS}>← All gradings</a>
      <Notice>{error?.message}</Notice>
      {grading && !error?.isFinal && (
        <>
          <div class="row">
            <h2 class="subject">{titleOf(grading)}</h2>
            <Progress {...grading} />
            {!isRunning && <DownloadButton label="Marks as CSV" path={`${path}/marks.csv`} file={() => "marks.csv"} />}
            <button type="button" onClick={() => askToDelete(path)}>
              {isRunning ? "Stop and delete" : "Delete"}
            </button>
          </div>
          <small>
            {aboutOf(grading)} · seed <code>{grading.seed}</code>
          </small>
          {!isRunning && <Update path={path} grading={grading} onDone={refetch} />}
          <MarksTable {...grading} />
          {query.has("row") && <GradedMatches grading={grading} query={query} />}
        </>
      )}
    </section>
  );
}

function askToDelete(path: string): void {
  ask({
    title: "Delete this grading?",
    body: <p>Its marks, its seed and its replays are erased for good. The hand-ins stay.</p>,
    action: {
      verb: "Delete",
      danger: true,
      run: () => api(path, { method: "DELETE" }).then(() => navigate(ALL_GRADINGS)),
    },
  });
}

function Update({ path, grading, onDone }: { path: string; grading: GradingView; onDone(): void }) {
  const { busy, error, run } = useAction();
  const stale = grading.entrants.filter(({ outdated, unplayed }) => outdated || unplayed > 0);
  const names = stale.map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <div class="callout row" data-tone="warning" role="status">
      <p class="spacer">
        The sheet is not up to date for {someOf(names, 5)}. Grading them again takes the same boards, and leaves the
        other rows as they are.
      </p>
      <button type="button" disabled={busy} onClick={() => run(() => post(`${path}/update`).then(onDone))}>
        Grade {counted(names.length, "row")} again
      </button>
      <Notice>{error}</Notice>
    </div>
  );
}
