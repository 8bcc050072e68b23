import "../styles/json.css";
import { useState } from "preact/hooks";
import { counted } from "../../../shared/words.ts";

/** A value whose JSON is no longer than this stays on one line. */
const LINE_CHARACTERS = 44;

type Props = { name: string; value: unknown; open?: number; note?: string };

const isPlain = (value: unknown) => typeof value !== "object" || value === null;

/** A JSON value as a tree, with its first `open` levels unfolded. */
export function Json({ name, value, open = 1, note }: Props) {
  const [isOpen, setOpen] = useState(open > 0);
  const text = JSON.stringify(value);
  if (isPlain(value) || text.length <= LINE_CHARACTERS || (Array.isArray(value) && value.every(isPlain))) {
    return (
      <p class="json">
        <span class="quiet">{name}:</span> {text}
      </p>
    );
  }
  const parts = Object.entries(value as object);
  const size = Array.isArray(value) ? `[${counted(parts.length, "item")}]` : `{${counted(parts.length, "field")}}`;
  return (
    <details class="json" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {name} <span class="quiet">{note ?? size}</span>
      </summary>
      {isOpen && parts.map(([key, part]) => <Json key={key} name={key} value={part} open={open - 1} />)}
    </details>
  );
}
