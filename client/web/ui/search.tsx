import { useState } from "preact/hooks";

const fold = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** A field in which to type part of a name, and the test of a name against it. */
export function useSearch(label = "Find a name") {
  const [text, setText] = useState("");
  const wanted = fold(text);
  return {
    isEmpty: wanted === "",
    finds: (name: string) => fold(name).includes(wanted),
    field: (
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
    ),
  };
}
