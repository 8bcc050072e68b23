import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { type Diagnostic, forEachDiagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import type { Problem } from "./problems.ts";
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

/** CodeMirror, with the few things that the page asks of it. */
export class CodeView {
  readonly #view: EditorView;
  #marked = new Map<Diagnostic, Problem>();

  constructor(host: HTMLElement, source: string, onChange: (source: string) => void) {
    // In a shadow root it styles itself with a constructed sheet. The page's security policy forbids a <style>.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({
      root,
      parent: root,
      doc: source,
      extensions: [
        [lintGutter(), lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), EditorView.lineWrapping],
        [
          history(),
          indentOnInput(),
          bracketMatching(),
          closeBrackets(),
          autocompletion(),
          typeOverLines,
          keymap.of(keys),
        ],
        [javascript({ typescript: true }), theme, EditorView.contentAttributes.of({ "aria-label": "Your bot's code" })],
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
      ],
    });
  }

  /** Can be undone. */
  show(source: string): void {
    const { doc } = this.#view.state;
    if (source === doc.toString()) return;
    this.mark([]);
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: source },
      annotations: isolateHistory.of("full"),
    });
  }

  mark(problems: readonly Problem[]): void {
    const placed = problems.filter(({ line }) => line !== undefined);
    this.#marked = new Map(
      placed.map((problem) => [{ ...this.#rangeOf(problem), severity: "error", message: problem.message }, problem]),
    );
    this.#view.dispatch(setDiagnostics(this.#view.state, [...this.#marked.keys()]));
  }

  jumpTo(problem: Problem): void {
    const { from } = this.#rangeOf(problem);
    this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    this.#view.focus();
  }

  close(): void {
    this.#view.destroy();
  }

  /** A mark moves with its text, so one that is already there knows better than the line's number. */
  #rangeOf(problem: Problem): { from: number; to: number } {
    const { state } = this.#view;
    const { from, to, text } = state.doc.line(Math.max(1, Math.min(problem.line!, state.doc.lines)));
    let range = { from: from + Math.max(0, text.search(/\S/)), to };
    forEachDiagnostic(state, (mark, from, to) => {
      const { line, message } = this.#marked.get(mark) ?? {};
      if (line === problem.line && message === problem.message) range = { from, to };
    });
    return range;
  }
}
