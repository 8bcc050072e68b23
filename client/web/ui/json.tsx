import "../styles/json.css";
import { useState } from "preact/hooks";
import { counted } from "../../../shared/words.ts";

/** A value whose JSON is no longer than this stays on one line. */
const LINE_CHARACTERS = 44;
/** A list of plain values does too, if it has no more than this many. */
const LINE_ITEMS = 256;
/** More parts than this are folded in groups of so many. */
const GROUP_PARTS = 50;
/** How much of a folded object is shown beside its name. */
const GLIMPSE_CHARACTERS = 120;

type Props = { name: string; value: unknown; open?: number; note?: string };

type Part = [key: string, value: unknown];

const isPlain = (value: unknown) => typeof value !== "object" || value === null;

/** A JSON value as a tree, with its first `open` levels unfolded. Only what is unfolded costs anything. */
export function Json({ name, value, open = 1, note }: Props) {
  const text = JSON.stringify(value);
  const isRow = Array.isArray(value) && value.length <= LINE_ITEMS && value.every(isPlain);
  if (isPlain(value) || text.length <= LINE_CHARACTERS || isRow) {
    return (
      <p class="json">
        <span class="quiet">{name}:</span> {text}
      </p>
    );
  }
  const parts = Object.entries(value as object);
  const isFlat = !Array.isArray(value) && parts.every(([, part]) => isPlain(part));
  const size = Array.isArray(value) ? `[${counted(parts.length, "item")}]` : `{${counted(parts.length, "field")}}`;
  return <Fold {...{ name, parts, open }} note={note ?? (isFlat ? glimpseOf(parts) : size)} />;
}

function Fold({ name, note, parts, open }: { name: string; note?: string; parts: Part[]; open: number }) {
  const [isOpen, setOpen] = useState(open > 0);
  return (
    <details class="json" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {name} <span class="quiet">{note}</span>
      </summary>
      {isOpen &&
        (parts.length > GROUP_PARTS
          ? groupsOf(parts).map((group, index) => (
              <Fold key={index} name={`${group[0]![0]} … ${group.at(-1)![0]}`} parts={group} open={0} />
            ))
          : parts.map(([key, part]) => <Json key={key} name={key} value={part} open={open - 1} />))}
    </details>
  );
}

function groupsOf(parts: Part[]): Part[][] {
  let size = GROUP_PARTS;
  while (parts.length > size * GROUP_PARTS) size *= GROUP_PARTS;
  return Array.from({ length: Math.ceil(parts.length / size) }, (_, nth) => parts.slice(nth * size, (nth + 1) * size));
}

function glimpseOf(parts: Part[]): string {
  const text = parts.map(([key, part]) => `${key}: ${JSON.stringify(part)}`).join(", ");
  return text.length > GLIMPSE_CHARACTERS ? `${text.slice(0, GLIMPSE_CHARACTERS)}…` : text;
}
