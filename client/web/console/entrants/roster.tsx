import "../../styles/roster.css";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../../shared/errors.ts";
import type { RosterRequest } from "../../../../shared/event/requests.ts";
import type { RosterOutcome, RosterPreview, RosterRowView } from "../../../../shared/event/views.ts";
import { nameKey } from "../../../../shared/names.ts";
import { counted } from "../../../../shared/words.ts";
import { post } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { CheckField, ChoiceField } from "../../ui/forms/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import { adviceOn } from "./roster-rows.ts";

export type RosterFile = { name: string; csv: string; preview: RosterPreview };

type Choices = Pick<RosterRequest, "headingRow" | "nameColumns" | "teams">;

const previewRoster = (request: RosterRequest) => post<RosterPreview>("roster/preview", request);

/** The server makes no teams of a column that it has only guessed. Here the guess is checked before anything is entered. */
export async function firstPreview(csv: string): Promise<RosterPreview> {
  const guessed = await previewRoster({ csv });
  if (!guessed.hasRepeats) return guessed;
  const { headingRow, nameColumns, warnings } = guessed;
  return { ...(await previewRoster({ csv, headingRow, nameColumns })), warnings };
}

/** Shows the names that a file would enter, and lets the organiser correct the reading first. */
export function RosterDialog({ file, onClose }: { file: RosterFile; onClose(outcome?: RosterOutcome): void }) {
  const { csv } = file;
  const [choices, setChoices] = useState<Choices>({});
  const { preview, isStale, failure } = usePreview(file, choices);
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const { busy, error, submit } = useAction();
  const { headingRow, teams, columns, topRows, rows } = preview;
  const nameColumns = choices.nameColumns ?? preview.nameColumns;

  const advised = adviceOn(rows);
  const isTicked = ({ row, status }: RosterRowView) =>
    status !== "refused" && (ticks[row] ?? advised.get(row)!.isTicked);
  // An unticked row of a renamed entrant still brings its columns up to date.
  const isSent = (row: RosterRowView) => isTicked(row) || row.status === "renamed";
  const entered = new Set(rows.filter(({ status }) => status === "entered").map(({ name }) => nameKey(name)));
  const ticked = rows.filter(isTicked);
  const fresh = [...new Set(ticked.filter(({ name }) => !entered.has(nameKey(name))).map(({ name }) => nameKey(name)))];

  function choose(next: Choices) {
    setChoices(next);
    setTicks({});
  }
  function chooseColumn(column: number, isChosen: boolean) {
    const others = nameColumns.filter((other) => other !== column);
    choose({ headingRow, nameColumns: isChosen ? [...others, column] : others });
  }
  async function enter() {
    const skipRows = rows.filter((row) => !isSent(row)).map(({ row }) => row);
    onClose(await post<RosterOutcome>("roster", { csv, headingRow, nameColumns, teams, skipRows, enterAgain: fresh }));
  }

  return (
    <Dialog title={`Names in ${file.name}`} onClose={() => onClose()}>
      <form class="question roster" onSubmit={submit(enter)}>
        <ChoiceField
          name="headingRow"
          label="Heading"
          initial={`${headingRow}`}
          choices={[
            ["0", "None"],
            ...topRows.map(({ row, text }): [string, string] => [`${row}`, `Row ${row}: ${text}`]),
          ]}
          onChoose={(row) => choose({ headingRow: +row })}
        />
        {columns.length > 1 && (
          <fieldset>
            <legend>
              Name columns <small>are joined in the order that you tick them. Only you see the other columns.</small>
            </legend>
            <div class="row">
              {columns.map((title, at) => (
                <CheckField
                  key={title}
                  label={title}
                  checked={nameColumns.includes(at + 1)}
                  onToggle={(isChosen) => chooseColumn(at + 1, isChosen)}
                />
              ))}
            </div>
          </fieldset>
        )}
        {preview.hasRepeats && (
          <CheckField
            label="Rows with the same name are one team"
            hint="They share a link and a bot."
            checked={choices.teams ?? teams}
            onToggle={(isOn) => choose({ headingRow, nameColumns, teams: isOn })}
          />
        )}
        {preview.warnings.length > 0 && (
          <p class="callout" data-tone="warning">
            {preview.warnings.join(" ")}
          </p>
        )}
        {preview.nameColumns.length === 0 || rows.length === 0 ? (
          <p class="empty">
            {rows.length > 0 ? "Tick the column that has the names." : "This file has no names in it."}
          </p>
        ) : (
          <ul class="rows" aria-label="Rows">
            {rows.map((row) => (
              <PreviewRow
                key={row.row}
                row={row}
                advice={advised.get(row.row)!.advice}
                isTicked={isTicked(row)}
                onToggle={(isOn) => setTicks({ ...ticks, [row.row]: isOn })}
              />
            ))}
          </ul>
        )}
        <Notice>{failure || error}</Notice>
        <div class="row">
          <span class="spacer quiet">
            {ticked.length} of {counted(rows.length, "row")} ticked
          </span>
          <button type="button" onClick={() => onClose()}>
            Never mind
          </button>
          <button type="submit" class="primary" disabled={busy || isStale || !rows.some(isSent)}>
            {fresh.length > 0 || !rows.some(isSent) ? `Enter ${counted(fresh.length, "name")}` : "Update the columns"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

type RowProps = { row: RosterRowView; advice: string | undefined; isTicked: boolean; onToggle(isOn: boolean): void };

function PreviewRow(props: RowProps) {
  const { row, name, values, status, note } = props.row;
  return (
    <li data-status={status}>
      <label class="check">
        <input
          type="checkbox"
          checked={props.isTicked}
          disabled={status === "refused"}
          onChange={({ currentTarget }) => props.onToggle(currentTarget.checked)}
        />
        <bdi>{name}</bdi>
      </label>
      <small class="values">{[`Row ${row}`, ...values].join(" · ")}</small>
      {status !== "new" && (
        <small class="note">
          {note} {props.advice}
        </small>
      )}
    </li>
  );
}

/** The last preview stays until the one for these choices has come. */
function usePreview({ csv, preview: first }: RosterFile, choices: Choices) {
  const [shown, setShown] = useState({ preview: first, choices, failure: "" });
  useEffect(() => {
    if (choices === shown.choices) return;
    let isWanted = true;
    previewRoster({ csv, ...choices }).then(
      (preview) => isWanted && setShown({ preview, choices, failure: "" }),
      (failure) => isWanted && setShown({ ...shown, failure: messageOf(failure) }),
    );
    return () => {
      isWanted = false;
    };
  }, [choices]);
  return { ...shown, isStale: choices !== shown.choices };
}
