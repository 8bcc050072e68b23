import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { sizeOf } from "../../../shared/code/bot-code.ts";
import { CODE_LIMIT } from "../../../shared/code/limits.ts";
import type { Problem } from "../../../shared/code/problem.ts";
import { inMegabytes, MB } from "../../../shared/sizes.ts";
import { Notice } from "../ui/notice.tsx";
import { isAssisted } from "./assist/index.ts";
import type { Editing } from "./code/use-code-view.ts";
import type { Draft } from "./draft/draft.ts";
import { ClosedFile } from "./files/closed-file.tsx";
import { NameDialog } from "./files/dialogs.tsx";
import { download } from "./files/download.ts";
import { FileTabs } from "./files/file-tabs.tsx";
import { startOf } from "./files/files.ts";
import type { Changes } from "./files/use-changes.ts";

/** Below this, the limit is too far off to be worth a word. */
const NOTABLE_BYTES = MB;

type Props = {
  draft: Draft;
  editing: Editing;
  changes: Changes;
  problems: readonly Problem[];
  status: ComponentChildren;
  onUpload(): void;
  /** Below the code. */
  children: ComponentChildren;
};

/** A draft's files, with one of them open. */
export function CodePane({ draft, editing, changes, problems, status, onUpload, children }: Props) {
  const { files } = draft;
  const { path, bytes, isText } = editing;
  const { entry, doubt } = startOf(files);
  const size = sizeOf({ files });
  const [naming, setNaming] = useState<"new" | "old">();
  function add(path: string) {
    draft.edit(new Map([[path, new Uint8Array()]]));
    editing.show(path);
  }
  const tool = (label: string, onClick: () => void, isPossible = true) => (
    <button type="button" disabled={!isPossible} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div class="code-pane">
      <div class="code-pane-head">
        {tool("New file", () => setNaming("new"))}
        {tool("Rename", () => setNaming("old"), files.size > 0)}
        {tool("Delete", () => changes.remove(path!), files.size > 1)}
        {tool("Upload", onUpload)}
        {tool("Download", () => download(files), files.size > 0)}
      </div>
      <div class="file-row">
        <FileTabs files={files} entry={entry} shown={path} problems={problems} onShow={editing.show} />
        {size >= NOTABLE_BYTES && (
          <p class={size > CODE_LIMIT ? "danger" : ""}>
            {inMegabytes(size)} of {inMegabytes(CODE_LIMIT)}
          </p>
        )}
      </div>
      <Notice>{draft.records.trouble}</Notice>
      <Notice>{doubt}</Notice>
      <NewsLine {...changes} />
      <div class="code" ref={editing.host} hidden={!isText} />
      {!isText && (bytes ? <ClosedFile path={path!} size={bytes.length} /> : <div class="closed-file" />)}
      <p class="code-pane-foot">
        {status}
        {isText && isAssisted(path!) && <span class="keys">Tab completes, F1 explains</span>}
      </p>
      {children}
      {naming && (
        <NameDialog
          path={naming === "old" ? path : undefined}
          taken={[...files.keys()]}
          onName={naming === "old" ? editing.rename : add}
          onClose={() => setNaming(undefined)}
        />
      )}
    </div>
  );
}

function NewsLine({ news, dismiss }: Changes) {
  if (!news) return null;
  return (
    <div class="news">
      <p role={news.isBad ? "alert" : "status"}>{news.text}</p>
      {news.undo && (
        <button type="button" onClick={news.undo}>
          Undo
        </button>
      )}
      <button type="button" aria-label="Dismiss" onClick={dismiss}>
        ×
      </button>
    </div>
  );
}
