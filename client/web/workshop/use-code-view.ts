import { useLayoutEffect, useRef } from "preact/hooks";
import { CodeView } from "./code-view.ts";
import type { Draft } from "./draft.ts";
import type { Problem } from "./problems.ts";

/** Edits a draft in the element that is given `host`, with its problems marked. */
export function useCodeView(draft: Draft, problems: readonly Problem[]) {
  const host = useRef<HTMLDivElement>(null);
  const code = useRef<CodeView>(null);
  useLayoutEffect(() => {
    const view = new CodeView(host.current!, draft.source, (source) => draft.type(source));
    code.current = view;
    const stops = [draft.watch(() => view.show(draft.source)), draft.followTabs(), () => view.close()];
    return () => {
      for (const stop of stops) stop();
    };
  }, [draft]);
  useLayoutEffect(() => code.current!.mark(problems), [problems]);
  return { host, jumpTo: (problem: Problem) => code.current!.jumpTo(problem) };
}
