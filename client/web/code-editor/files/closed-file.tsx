import { languageOf } from "../../../../shared/code/languages.ts";
import { formatSize } from "../../ui/format.ts";
import { TEXT_LIMIT } from "./files.ts";

/** In place of a file that is not opened as text. */
export const ClosedFile = ({ path, size }: { path: string; size: number }) => (
  <div class="closed-file">
    <p>
      <code>{path}</code> <b>{formatSize(size)}</b>
    </p>
    <p class="quiet">
      {languageOf(path) === "wasm"
        ? "This is a compiled program. To change it, build it again and drop it here."
        : `This file is ${size > TEXT_LIMIT ? "too large to edit" : "not UTF-8 text"}. To change it, drop a new copy here.`}
    </p>
  </div>
);
