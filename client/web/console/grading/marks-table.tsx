import type { GradingView } from "../../../../shared/event/gradings.ts";
import { formatMoment, inOwnZone } from "../../../../shared/event/moment.ts";
import { type Mark, verdictOf, winsOf } from "../../../../shared/grading/marks.ts";
import { SEAT_OUTCOMES } from "../../../../shared/ranks.ts";
import { Status, type Tone } from "../../ui/status.tsx";
import { type Figure, linkToSheet } from "./links.ts";

const TONES: Record<ReturnType<typeof verdictOf>, Tone> = {
  ok: "good",
  missing: "idle",
  refused: "bad",
  crashing: "bad",
  incomplete: "warning",
  outdated: "warning",
};

function Verdict({ mark, matches }: { mark: Mark; matches: number }) {
  const left = mark.against.reduce((sum, { won, drawn, lost }) => sum + matches - won - drawn - lost, -mark.unplayed);
  if (mark.status === "ok" && left > 0) return <Status tone="idle">{left} to play</Status>;
  return (
    <Status tone={TONES[verdictOf(mark)]}>
      {verdictOf(mark)}
      {mark.timed && ", timed"}
    </Status>
  );
}

export function MarksTable({ id, benchmarks, matches, entrants }: GradingView) {
  const linked = (count: number, figure: Figure, label: string) =>
    count === 0 ? (
      <span class="quiet">0</span>
    ) : (
      <a href={linkToSheet(id, figure)} aria-label={`${count} ${label}`}>
        {count}
      </a>
    );
  return (
    <div class="scroll">
      <table class="marks">
        <thead>
          <tr>
            <th>Entrant</th>
            <th>Status</th>
            <th class="number">Won</th>
            {benchmarks.map((bot) => (
              <th key={bot} class="tally">
                <bdi>{bot}</bdi>
                <small>won, drawn, lost</small>
              </th>
            ))}
            <th class="number">Faults</th>
            <th>Hand-in</th>
            <th>Note</th>
          </tr>
        </thead>
        <tbody>
          {entrants.map(({ row, ...mark }) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{mark.name}</bdi>
              </th>
              <td>
                <Verdict mark={mark} matches={matches} />
              </td>
              <td class="number total">{linked(winsOf(mark), { row, only: "won" }, "won")}</td>
              {mark.against.map((tally, against) => (
                <td key={against} class="tally">
                  {mark.status === "ok" &&
                    SEAT_OUTCOMES.map((only) =>
                      linked(tally[only], { row, against, only }, `${only} against ${tally.bot}`),
                    )}
                </td>
              ))}
              <td class="number">{mark.status === "ok" && linked(mark.faults, { row, only: "faults" }, "faults")}</td>
              <td>
                {mark.version && `Version ${mark.version}`}
                {mark.handedInAt && <small>{formatMoment(mark.handedInAt)}</small>}
              </td>
              <td class="note">{inOwnZone(mark.note)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
