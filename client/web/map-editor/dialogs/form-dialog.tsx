import type { ComponentChildren } from "preact";
import { useAction } from "../../console/use-action.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";

type Props = {
  title: string;
  verb: string;
  children: ComponentChildren;
  run(form: FormData): unknown;
  onClose(): void;
};

/** It closes once `run` has succeeded, and otherwise says why not. */
export function FormDialog({ title, verb, children, run, onClose }: Props) {
  const { busy, error, submit } = useAction();
  async function confirm(form: FormData) {
    await run(form);
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="question" onSubmit={submit(confirm)}>
        {children}
        <Notice>{error}</Notice>
        <div class="row">
          <span class="spacer" />
          <button type="button" onClick={onClose}>
            Never mind
          </button>
          <button type="submit" class="primary" disabled={busy}>
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
