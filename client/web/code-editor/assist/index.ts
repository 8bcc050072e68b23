import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { editableText, type Files } from "../files/files.ts";
import { type Ask, asking } from "./asking.ts";
import { Assistant } from "./assistant.ts";
import { explaining } from "./explaining.ts";
import pythonWorker from "./python/worker.ts?worker&url";
import typeScriptWorker from "./typescript/worker.ts?worker&url";

const WORKERS = [
  { ending: /\.[cm]?[jt]s$/, url: typeScriptWorker },
  { ending: /\.py$/, url: pythonWorker },
];

export const isAssisted = (path: string) => WORKERS.some(({ ending }) => ending.test(path));

/** Gives each file of a draft what completes and explains its code, if its language has that. */
export function assistance(game: string, filesNow: () => Files, signal: AbortSignal): (path: string) => Extension {
  const languages = WORKERS.map(({ ending, url }) => ({ ending, assistant: new Assistant(url, game, signal) }));
  return (path) => {
    const language = languages.find(({ ending }) => ending.test(path));
    if (!language) return [];
    const { ending, assistant } = language;
    const ask: Ask = (question, state, at) => {
      const others = [...filesNow()].filter(([other]) => other !== path && ending.test(other));
      const sources = new Map(others.map(([other, bytes]) => [other, editableText(bytes) ?? ""]));
      return assistant.ask(question, { sources: sources.set(path, state.doc.toString()), path, at });
    };
    return [
      asking.of({ ask, isReady: () => assistant.isReady }),
      explaining,
      // Not as the page opens, when a whole class may be waiting for the editor itself.
      EditorView.updateListener.of(({ view }) => void (view.hasFocus && assistant.start())),
    ];
  };
}
