import { useLayoutEffect, useRef } from "preact/hooks";
import { CODE_LIMIT } from "../../../../shared/code/limits.ts";
import { inMegabytes } from "../../../../shared/sizes.ts";
import { linkWithGame } from "../../app/chosen-game.ts";
import { useAction } from "../../app/use-action.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { FileButton } from "../../ui/forms/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { newPathOf } from "./files.ts";
import { chosenOf, type Picked } from "./picked.ts";

type NameProps = {
  /** Left out, the file is a new one. */
  path?: string | undefined;
  taken: string[];
  onName(path: string): void;
  onClose(): void;
};

export function NameDialog({ path, taken, onName, onClose }: NameProps) {
  const { error, submit } = useAction();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current!.setSelectionRange(0, path?.replace(/\.\w+$/, "").length ?? 0), []);
  async function name(form: FormData) {
    const others = taken.filter((other) => other !== path);
    const named = newPathOf(String(form.get("path")), others);
    if (named !== path) onName(named);
    onClose();
  }
  return (
    <Dialog title={path ? `Rename ${path}` : "New file"} onClose={onClose}>
      <form class="stack" onSubmit={submit(name)}>
        <label class="field">
          Name, with its ending
          <input
            ref={field}
            name="path"
            defaultValue={path ?? ""}
            required
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
          />
        </label>
        <p class="quiet">
          A slash puts it in a folder, as in <code>data/openings.json</code>.
        </p>
        <Notice>{error}</Notice>
        <div class="row">
          <button type="submit" class="primary">
            {path ? "Rename" : "Add"}
          </button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function UploadDialog({ onPick, onClose }: { onPick(picked: Picked[]): void; onClose(): void }) {
  function pick(files: File[]) {
    onPick(chosenOf(files));
    onClose();
  }
  return (
    <Dialog title="Upload" onClose={onClose}>
      <p>
        A whole bot takes the place of your draft, which is set aside. Other files join it. You can also drop them on
        the editor. The limit is {inMegabytes(CODE_LIMIT)} in all.
      </p>
      <p>
        For C, C++, Rust, Go or Zig, build your bot for WASI as <code>bot.wasm</code> on your own computer, and drop or
        choose that file. <a href={linkWithGame("/join")}>My bot</a> has a starter in C.
      </p>
      <div class="row">
        <FileButton label="Choose files or a zip" multiple onFiles={pick} />
        <FileButton label="Choose a folder" webkitdirectory onFiles={pick} />
        <span class="spacer" />
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
