import { useState } from "preact/hooks";
import { NEEDS_BUILDING } from "../../../../shared/code/entry.ts";
import { messageOf } from "../../../../shared/errors.ts";
import { someOf } from "../../ui/format.ts";
import type { Draft, Edits } from "../draft/draft.ts";
import type { Files } from "./files.ts";
import { type Picked, readPicked } from "./picked.ts";
import { uploadOf } from "./upload.ts";

/** What is being done to the draft, or came of it. */
export type News = { text: string; undo?(): void; isBad?: boolean };

/** The changes to a draft that are not typing. Each says what it did, and can be undone. */
export function useChanges(draft: Draft) {
  const [news, setNews] = useState<News>();
  const dismiss = () => setNews(undefined);
  const fail = (failure: unknown) => setNews({ text: `${messageOf(failure)} Your draft is unchanged.`, isBad: true });

  function tell(text: string, undo: () => void): void {
    setNews({
      text,
      undo() {
        undo();
        dismiss();
      },
    });
  }

  function edit(text: string, edits: Edits): void {
    const undoing = draft.edit(edits);
    tell(text, () => draft.edit(undoing));
  }

  /** `name` is that of what is opened, such as "version 3". */
  function open(name: string, files: Files, safe: boolean): void {
    const before = draft.files;
    draft.open(files, { safe });
    tell(`Opened ${name}. Anything that you had typed is under Versions.`, () => draft.open(before, { safe: false }));
  }

  async function upload(picked: Picked[] | Promise<Picked[]>): Promise<void> {
    setNews({ text: "Reading the files…" });
    const given = await readPicked(await picked);
    const present = draft.files;
    const { files, isWhole } = uploadOf(given, present);
    const name = someOf([...new Set([...given.keys()].map((path) => path.split("/")[0]!))], 3);
    if (isWhole) return open(name, files, false);
    const replaced = [...files.keys()].filter((path) => present.has(path));
    const verb = replaced.length === files.size ? "Replaced" : "Added";
    const also = replaced.length > 0 && verb === "Added" ? ` That replaced ${someOf(replaced, 3)}.` : "";
    const isUnbuilt = [...files.keys()].some((path) => NEEDS_BUILDING.test(path));
    const advice = isUnbuilt ? " The server does not compile this: build it for WASI as bot.wasm, and drop that." : "";
    edit(`${verb} ${someOf([...files.keys()], 3)}.${also}${advice}`, new Map(files));
  }

  return {
    news,
    dismiss,
    fail,
    open,
    upload: (picked: Picked[] | Promise<Picked[]>) => upload(picked).catch(fail),
    remove: (path: string) => edit(`Deleted ${path}.`, new Map([[path, undefined]])),
  };
}

export type Changes = ReturnType<typeof useChanges>;
