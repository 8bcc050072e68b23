import "../../styles/editor-files.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CodeView } from "../../code-editor/code/code-view.ts";
import { download } from "../../code-editor/files/download.ts";
import { FileTabs } from "../../code-editor/files/file-tabs.tsx";
import { editableText, type Files, TEXT_LIMIT } from "../../code-editor/files/files.ts";
import { formatSize } from "../../ui/format.ts";

/** A version's files as the editor shows them, but only to be read. */
export function FileViewer({ files, entry }: { files: Files; entry: string }) {
  const [path, setPath] = useState(entry);
  const bytes = files.get(path)!;
  const isText = useMemo(() => editableText(bytes) !== undefined, [bytes]);
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<CodeView>(null);
  useLayoutEffect(() => {
    view.current = new CodeView(host.current!);
    view.current.follow(files);
    return () => view.current!.close();
  }, []);
  useLayoutEffect(() => view.current!.show(path), [path]);
  return (
    <div class="file-viewer">
      <div class="file-row">
        <FileTabs files={files} entry={entry} shown={path} problems={[]} onShow={setPath} />
        <button type="button" onClick={() => download(new Map([[path, bytes]]))}>
          Save this file
        </button>
      </div>
      <div class="file-text" ref={host} hidden={!isText} />
      {!isText && (
        <div class="closed-file">
          <p>
            <code>{path}</code> <b>{formatSize(bytes.length)}</b>
          </p>
          <p class="quiet">
            This file is {bytes.length > TEXT_LIMIT ? "too large to show" : "not text"}. Save it to look into it.
          </p>
        </div>
      )}
    </div>
  );
}
