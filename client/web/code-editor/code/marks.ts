import { type Diagnostic, forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorState, TransactionSpec } from "@codemirror/state";
import type { Problem } from "../../../../shared/code/problem.ts";

const marked = new WeakMap<Diagnostic, Problem>();

/** Marks these problems of one file, and no others. */
export function marking(state: EditorState, problems: readonly Problem[]): TransactionSpec {
  const marks = problems.map((problem) => {
    const mark: Diagnostic = { ...rangeOf(state, problem), severity: "error", message: problem.message };
    marked.set(mark, problem);
    return mark;
  });
  return setDiagnostics(state, marks);
}

/** A mark moves with its text, so one that is already there knows better than the line's number. */
export function rangeOf(state: EditorState, problem: Problem): { from: number; to: number } {
  const { from, to, text } = state.doc.line(Math.min(problem.line!, state.doc.lines));
  let range = { from: from + Math.max(0, text.search(/\S/)), to };
  forEachDiagnostic(state, (mark, from, to) => {
    const { line, message } = marked.get(mark) ?? {};
    if (line === problem.line && message === problem.message) range = { from, to };
  });
  return range;
}
