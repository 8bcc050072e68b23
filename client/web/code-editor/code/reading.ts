import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { theme } from "./theme.ts";

/** How a file looks that can only be read. Invisible characters show, as they can make code seem to do what it does not. */
export const reading = [
  [lineNumbers(), highlightSpecialChars(), EditorView.lineWrapping, theme, keymap.of(searchKeymap)],
  [EditorState.readOnly.of(true), EditorView.editable.of(false)],
  EditorView.contentAttributes.of({ "aria-label": "The bot's code", tabindex: "0" }),
];
