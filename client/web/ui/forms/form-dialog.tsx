import type { ComponentChildren } from "preact";
import { useAction } from "../../app/use-action.ts";
import { Dialog } from "../dialog.tsx";
import { Notice } from "../notice.tsx";

/** What confirming is called and does. */
export type Confirmation = { verb: string; danger?: boolean; run(form: FormData): unknown };

type Props = { title: string; action: Confirmation | undefined; children: ComponentChildren; onClose(): void };

/** It closes once the action has succeeded, and otherwise says why not. Without one, there is only something to read. */
export function FormDialog({ title, action, children, onClose }: Props) {
  const { busy, error, submit } = useAction();
  async function confirm(form: FormData) {
    if (!action) return;
    await action.run(form);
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
            {action ? "Never mind" : "Close"}
          </button>
          {action && (
            <button type="submit" class={action.danger ? "destructive" : "primary"} disabled={busy}>
              {action.verb}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
