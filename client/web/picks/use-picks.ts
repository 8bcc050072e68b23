import { useRef } from "preact/hooks";
import type { PickRow, PicksView } from "../../../shared/event/picks.ts";
import { api } from "../app/api.ts";
import { changes } from "../app/changes.ts";
import { PREFIX } from "../app/token.ts";
import { useFetched, useLatest } from "../app/use-api.ts";
import { useAction } from "../console/use-action.ts";

const STORED = `ringside picker ${PREFIX}`;
/** The server says nothing when others pick. */
const POLL_MS = 4000;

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
  const { data, error } = useFetched(`${path} ${limit} ${name}`, load, { everyMs: POLL_MS });
  const view = useLatest(data);

  function pick(fixture: string, seat: number | null) {
    const tap = { seat, isSaved: false };
    taps.set(fixture, tap);
    run(async () => {
      try {
        await api(path, { method: "PUT", body: { picker: pickerKey(), fixture, seat } });
        tap.isSaved = true;
      } finally {
        if (!tap.isSaved && taps.get(fixture) === tap) taps.delete(fixture);
        changes.changed();
      }
    });
  }

  return {
    view: view && { ...view, open: view.open.map((row) => withTap(row, taps.get(row.fixture))) },
    trouble: refusal || error?.message,
    pick,
    startAfresh: () =>
      run(async () => {
        await api(`pickers/${pickerKey()}`, { method: "DELETE" });
        localStorage.removeItem(STORED);
        taps.clear();
        changes.changed();
      }),
  };
}
