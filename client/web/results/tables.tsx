import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Gain, matchesIn, type ResultRow, type Tally } from "../../../shared/event/results.ts";
import { SEAT_OUTCOMES } from "../../../shared/ranks.ts";
import { formatNumber } from "../ui/format.ts";
import { type Choice, LISTS, linkTo } from "./choice.ts";

const ROWS_AT_FIRST = 8;

const percentOf = (tally: Tally) => (matchesIn(tally) > 0 ? `${Math.round(100 * tally.score)}%` : "–");

export function Totals({ choice, total }: { choice: Choice; total: Tally }) {
  return (
    <nav class="result-totals" aria-label="Totals">
      {SEAT_OUTCOMES.map((list) => (
        <a key={list} href={linkTo(choice, { list })} aria-current={choice.list === list ? "page" : undefined}>
          <b>{formatNumber(total[list])}</b> {list}
        </a>
      ))}
      <a href={linkTo(choice, { list: "all" })} aria-current={choice.list === "all" ? "page" : undefined}>
        <b>{percentOf(total)}</b> score
      </a>
    </nav>
  );
}

type Props<Row> = {
  choice: Choice;
  part: "version" | "opponent" | "map";
  rows: Row[];
  nameOf(row: Row): string;
  noteOf?(row: Row): ComponentChildren;
};

/** A row's name narrows the page to it, and each of its figures leads to the matches that it counts. */
export function ResultTable<Row extends ResultRow>({ choice, part, rows, nameOf, noteOf }: Props<Row>) {
  const [isWhole, setWhole] = useState(false);
  const shown = rows.filter(({ key }, at) => isWhole || at < ROWS_AT_FIRST || key === choice[part]);
  return (
    <section class="panel result-table" aria-label={`By ${part}`}>
      <table>
        <thead>
          <tr>
            <th>
              <h2>By {part}</h2>
            </th>
            {[...SEAT_OUTCOMES.map((outcome) => LISTS[outcome]), "Score"].map((heading) => (
              <th key={heading} class="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => {
            const isChosen = row.key === choice[part];
            const listOf = (list: Choice["list"]) => linkTo(choice, { [part]: row.key, list });
            return (
              <tr key={row.key} aria-current={isChosen || undefined}>
                <th scope="row">
                  <a href={linkTo(choice, { [part]: isChosen ? undefined : row.key })}>
                    <bdi>{nameOf(row)}</bdi>
                  </a>
                  <small>{noteOf?.(row)}</small>
                </th>
                {SEAT_OUTCOMES.map((outcome) => (
                  <td key={outcome} class="number">
                    {row[outcome] > 0 ? <a href={listOf(outcome)}>{formatNumber(row[outcome])}</a> : <span>0</span>}
                  </td>
                ))}
                <td class="number">
                  <a class="share" href={listOf("all")} style={{ "--share": row.score }}>
                    {percentOf(row)}
                  </a>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {(isWhole || shown.length < rows.length) && (
        <button type="button" class="more" onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show fewer" : `Show all ${rows.length}`}
        </button>
      )}
    </section>
  );
}

export function GainWords({ over, by, margin }: Gain) {
  if (margin >= 1) return <span class="gain">Too few matches to compare with version {over}</span>;
  const points = Math.round(100 * by);
  const figures = `${points < 0 ? "−" : "+"}${Math.abs(points)} ± ${Math.round(100 * margin)}`;
  const isClear = Math.abs(by) > margin;
  const verdict = !isClear ? "No clear change from" : by > 0 ? "▲ Better than" : "▼ Worse than";
  return (
    <span class="gain" data-tone={!isClear ? undefined : by > 0 ? "good" : "bad"}>
      {verdict} version {over} <span>({figures})</span>
    </span>
  );
}
