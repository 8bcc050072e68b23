import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../../shared/code/problem.ts";
import type { Draft } from "../draft/draft.ts";
import { editableText, startOf } from "../files/files.ts";
import { CodeView } from "./code-view.ts";

/** Edits one of a draft's files in the element that is given `host`, with its problems marked. */
export function useCodeView(game: string, draft: Draft, problems: readonly Problem[]) {
  const host = useRef<HTMLDivElement>(null);
  const code = useRef<CodeView>(null);
  const { files, openedAt } = draft;
  const [asked, setAsked] = useState<{ path: string; problem?: Problem | undefined; openedAt: unknown }>();
  const isAsked = asked && asked.openedAt === openedAt && files.has(asked.path);
  const path = isAsked ? asked.path : (startOf(files).entry ?? [...files.keys()][0]);
  const bytes = path === undefined ? undefined : files.get(path);
  const isText = useMemo(() => bytes !== undefined && editableText(bytes) !== undefined, [bytes]);

  useLayoutEffect(() => {
    const view = new CodeView(host.current!, { game, onType: (path, bytes) => draft.type(path, bytes) });
    code.current = view;
    view.follow(draft.files);
    const stop = draft.records.watch(() => view.follow(draft.files));
    return () => {
      stop();
      view.close();
    };
  }, [draft]);
  useLayoutEffect(() => void (isText && code.current!.show(path!)), [path, isText]);
  useLayoutEffect(() => code.current!.mark(problems), [problems]);
  // On a phone, the cursor brings up the keyboard, which is not wanted just to look at a file.
  const wantsCursor = asked?.problem || matchMedia("(hover: hover)").matches;
  useLayoutEffect(() => void (isAsked && isText && wantsCursor && code.current!.focus(asked.problem)), [asked]);

  const show = (path: string, problem?: Problem) => setAsked({ path, problem, openedAt: draft.openedAt });
  function rename(newPath: string) {
    code.current!.rename(path!, newPath);
    draft.rename(path!, newPath);
    show(newPath);
  }
  return { host, path, bytes, isText, show, rename };
}

export type Editing = ReturnType<typeof useCodeView>;
