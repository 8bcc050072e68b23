import { useRef, useState } from "preact/hooks";
import { searchKey } from "../../../../shared/search.ts";

/** Enter sends no form. It brings into view the next thing that the page has marked. */
function showNextMarked(event: KeyboardEvent, presses: { current: number }): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const marked = document.querySelectorAll('[data-marked="true"]');
  marked[presses.current++ % marked.length]?.scrollIntoView({ block: "center", inline: "center" });
}

/** A field in which to type part of a name, and the test of a name against it. */
export function useSearch() {
  const [text, setText] = useState("");
  const presses = useRef(0);
  const wanted = searchKey(text);
  return {
    isEmpty: wanted === "",
    finds: (name: string) => searchKey(name).includes(wanted),
    field: (
      <input
        type="search"
        aria-label="Find a name"
        placeholder="Find a name"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={(event) => showNextMarked(event, presses)}
      />
    ),
  };
}
