import { useState } from "preact/hooks";
import type { TournamentView } from "../../../shared/event/views.ts";
import { useApi } from "../app/use-api.ts";
import { Notice } from "../ui/notice.tsx";
import { ContestDialog } from "./contest-dialog.tsx";
import { CrossTable, type Meeting } from "./cross-table.tsx";

/** The largest field has 16,000 cells, which is more than a phone should draw at once. */
const MOST_ROWS = 48;

type Props = { tournament: TournamentView; isSearching: boolean; isMarked(name: string): boolean };

/** The cross table on a page. A large one has its rows in pages, and a search there lists only those found. */
export function CrossView({ tournament, isSearching, isMarked }: Props) {
  const [page, setPage] = useState(0);
  const [open, setOpen] = useState<Meeting>();
  const names = tournament.standings.map(({ name }) => name);
  const pages = Math.ceil(names.length / MOST_ROWS);
  const size = Math.ceil(names.length / pages);
  const found = pages > 1 && isSearching ? new Set(names.filter(isMarked).slice(0, size)) : undefined;
  const isListed = (name: string, row: number) => found?.has(name) ?? Math.floor(row / size) === page;
  return (
    <>
      {pages > 1 && !found && (
        <div class="row">
          {Array.from({ length: pages }, (_, at) => (
            <button key={at} type="button" aria-pressed={at === page} onClick={() => setPage(at)}>
              {at * size + 1}–{Math.min(names.length, (at + 1) * size)}
            </button>
          ))}
        </div>
      )}
      <div class="cross-frame">
        <CrossTable {...{ tournament, isListed, isMarked }} onOpen={setOpen} />
      </div>
      <p class="quiet">
        Each cell is a series, with the row's wins first. A column has the number of its row. A red frame marks one that
        is being played.
      </p>
      {open && <MeetingDialog id={tournament.id} meeting={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function MeetingDialog({ id, meeting, onClose }: { id: string; meeting: Meeting; onClose(): void }) {
  const { data, error } = useApi<TournamentView>(`tournaments/${id}?stage=${meeting.stage}`);
  const stage = data?.stages[meeting.stage];
  const contest = stage?.contests.find(({ slots }) => slots.some(({ entrant }) => meeting.names.includes(entrant!)));
  if (!contest) return <Notice>{error?.message}</Notice>;
  return <ContestDialog title={stage!.title} contest={contest} onClose={onClose} />;
}
