import { useAction } from "../app/use-action.ts";
import type { Draft } from "./draft/draft.ts";
import { type Stray, takeOver } from "./draft/strays.ts";
import type { Changes } from "./files/use-changes.ts";

type Props = { strays: Stray[]; draft: Draft; changes: Changes; onTaken(stray: Stray): void };

/** Rows for the list of versions. They show nothing of the code, which may be somebody else's. */
export function StrayDrafts({ strays, draft, changes, onTaken }: Props) {
  const { busy, error, run } = useAction();
  async function take(stray: Stray) {
    if (!confirm("Take it only if you wrote it: it leaves this list for everyone else. Is it yours?")) return;
    await takeOver(draft, stray);
    changes.open("the older draft", stray.files, true);
    onTaken(stray);
  }
  return strays.map((stray, at) => (
    <li key={at}>
      <p>
        <b>An older draft</b>{" "}
        <span class={error ? "danger" : "quiet"}>{error || "This browser does not know who wrote it."}</span>
      </p>
      <button type="button" disabled={busy} onClick={() => run(() => take(stray))}>
        It is mine
      </button>
    </li>
  ));
}
