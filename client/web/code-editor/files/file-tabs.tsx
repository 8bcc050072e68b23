import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../../../shared/code/problem.ts";
import { counted } from "../../../../shared/words.ts";
import type { Files } from "./files.ts";

type Props = {
  files: Files;
  entry: string | undefined;
  shown: string | undefined;
  problems: readonly Problem[];
  onShow(path: string): void;
};

const byName = new Intl.Collator("en", { numeric: true }).compare;
const depthOf = (path: string) => Number(path.includes("/"));

/** The entry, then the files beside it, then those in folders. */
export function FileTabs({ files, entry, shown, problems, onShow }: Props) {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const tab = list.current!.querySelector<HTMLElement>("[aria-current=true]");
    // Not `scrollIntoView`, which would move the page too.
    const { scrollTop, clientHeight } = list.current!;
    if (tab)
      list.current!.scrollTop = Math.min(
        tab.offsetTop,
        Math.max(scrollTop, tab.offsetTop + tab.offsetHeight - clientHeight),
      );
  }, [shown]);
  const paths = [...files.keys()].sort(
    (a, b) => +(b === entry) - +(a === entry) || depthOf(a) - depthOf(b) || byName(a, b),
  );
  return (
    <nav class="file-tabs" aria-label="Files" ref={list}>
      {paths.map((path) => {
        const count = problems.filter(({ file }) => file === path).length;
        return (
          <button key={path} type="button" aria-current={path === shown} onClick={() => onShow(path)}>
            <code>{path}</code>
            {path === entry && files.size > 1 && (
              <span class="tag" title="The bot starts from this file">
                entry
              </span>
            )}
            {count > 0 && (
              <b class="tag count" role="img" aria-label={counted(count, "problem")}>
                {count}
              </b>
            )}
          </button>
        );
      })}
    </nav>
  );
}
