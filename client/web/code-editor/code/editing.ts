import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { completing } from "../assist/completing.ts";
import { theme } from "./theme.ts";

/** The page plays the draft on this key. */
const keys = [...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, indentWithTab].filter(
  ({ key }) => key !== "Mod-Enter",
);

/** Left to type over several lines, Chromium joins them with inline styles, which the page's security policy forbids. */
const typeOverLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    const { from, to } = state.selection.main;
    if (inputType !== "insertText" || !data || to <= state.doc.lineAt(from).to) return false;
    const typed = () => state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    // One of these puts a bracket or quote around the selection.
    const isHandled = state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, typed));
    if (!isHandled) view.dispatch(typed());
    return true;
  },
});

/** How a file looks and is typed in, whatever its language. */
export const editing = [
  [lintGutter(), lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), EditorView.lineWrapping, theme],
  [history(), indentOnInput(), bracketMatching(), closeBrackets(), completing, typeOverLines, keymap.of(keys)],
  EditorView.contentAttributes.of({ "aria-label": "Your bot's code" }),
];
