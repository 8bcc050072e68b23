import { useEffect, useMemo, useRef } from "preact/hooks";
import type { PickRow, PicksView } from "../../../shared/event/picks.ts";
import { api } from "../app/api.ts";
import { PREFIX } from "../app/token.ts";
import { useAction } from "../app/use-action.ts";
import { useApi, useFetched, useLatest } from "../app/use-api.ts";

const STORED = `ringside picker ${PREFIX}`;

/** What the server knows this browser by. It is read each time, as another tab may have started afresh. */
function pickerKey(): string {
  if (!localStorage.getItem(STORED)) {
    const words = [...crypto.getRandomValues(new Uint32Array(4))];
    localStorage.setItem(STORED, words.map((word) => word.toString(16).padStart(8, "0")).join(""));
  }
  return localStorage.getItem(STORED)!;
}

/** A pick that shows at once, until an answer of the server has it too. */
type Tap = { seat: number | null; isSaved: boolean };

function withTap(row: PickRow, tap: Tap | undefined): PickRow {
  if (!tap) return row;
  const counts = row.counts.map((count, seat) => count - Number(seat === row.mine) + Number(seat === tap.seat));
  return { ...row, counts, mine: tap.seat };
}

/** The sheet that everyone shares has the room's counts, and the picker's `own` answer has the rest. */
function withCounts(own: PicksView, sheet: PicksView): PicksView {
  if (!own.me) return sheet;
  const rows = new Map(sheet.open.map((row) => [row.fixture, row]));
  const open = own.open.map((row) => {
    const counts = rows.get(row.fixture)?.counts ?? row.counts;
    return { ...row, counts: counts.map((count, seat) => Math.max(count, Number(seat === row.mine))) };
  });
  return { ...own, open };
}

const progressOf = ({ open, openCount, settled }: PicksView) =>
  JSON.stringify([settled, openCount, open.map(({ counts, ...row }) => row)]);

/** This browser's picks in one tournament. `name` and `limit` choose among the open matches. */
export function usePicks(tournament: string, name: string, limit: number) {
  const path = `picks/${tournament}`;
  const { current: taps } = useRef(new Map<string, Tap>());
  const { error: refusal, run } = useAction();
  async function load() {
    const saved = [...taps].filter(([, { isSaved }]) => isSaved);
    const query = new URLSearchParams({ picker: pickerKey(), name, limit: `${limit}` });
    const view = await api<PicksView>(`${path}?${query}`);
    for (const [fixture, tap] of saved) if (taps.get(fixture) === tap) taps.delete(fixture);
    return view;
  }
  const sheet = useApi<PicksView>(`${path}?${new URLSearchParams({ name, limit: `${limit}` })}`);
  const own = useFetched(`${path} ${limit} ${name}`, load, { live: false });
  const sheetBeforeOwn = useMemo(() => sheet.data, [own.data]);
  const isSheetNewer = own.data && sheet.data && sheet.data !== sheetBeforeOwn;
  const view = useLatest(isSheetNewer ? withCounts(own.data!, sheet.data!) : own.data);

  // Others' taps change the sheet all the time. A picker's own answer changes with the matches and their results.
  const progress = useRef<string>(undefined);
  useEffect(() => {
    const before = progress.current;
    progress.current = sheet.data && progressOf(sheet.data);
    const hasMoved = before && progress.current && before !== progress.current;
    if (own.error || (hasMoved && own.data?.me !== null)) own.refetch();
  }, [sheet.data]);

  function pick(fixture: string, seat: number | null) {
    const tap = { seat, isSaved: false };
    taps.set(fixture, tap);
    run(async () => {
      try {
        await api(path, { method: "PUT", body: { picker: pickerKey(), fixture, seat } });
        tap.isSaved = true;
      } finally {
        if (!tap.isSaved && taps.get(fixture) === tap) taps.delete(fixture);
        own.refetch();
      }
    });
  }

  return {
    view: view && { ...view, open: view.open.map((row) => withTap(row, taps.get(row.fixture))) },
    trouble: refusal || (sheet.error ?? own.error)?.message,
    pick,
    startAfresh: () =>
      run(async () => {
        await api(`pickers/${pickerKey()}`, { method: "DELETE" });
        localStorage.removeItem(STORED);
        taps.clear();
        own.refetch();
      }),
  };
}
