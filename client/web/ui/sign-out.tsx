import { useState } from "preact/hooks";
import { linkTo } from "../../../shared/event/links.ts";
import type { Me } from "../app/api.ts";
import { holderOfPage, SERVER, token } from "../app/token.ts";
import { useAction } from "../app/use-action.ts";
import { Dialog } from "./dialog.tsx";
import { CopyField } from "./forms/copy-field.tsx";
import { Notice } from "./notice.tsx";

const mapDraftsOf = async (me: Me) =>
  (await import("../map-editor/drafts/draft-store.ts")).DraftStore.of(me, token.value!);

const mayHaveMaps = (me: Me) =>
  mapDraftsOf(me)
    .then(async (store) => (await store.list()).length > 0)
    .catch(() => true);

/** An entrant is asked first, as is an organiser with drafts of maps, and can leave nothing for the next person at the computer. */
export function SignOut({ me }: { me: Me }) {
  const [isAsking, setAsking] = useState(false);
  const { busy, error, run } = useAction();
  const isEntrant = me.role === "entrant";
  const holder = holderOfPage();
  const signOut = () => token.set(holder, undefined);
  async function erase() {
    const store = await mapDraftsOf(me);
    await store.remove(await store.list());
    if (isEntrant) await (await import("../code-editor/draft/drafts.ts")).eraseDrafts();
    signOut();
  }
  return (
    <>
      <button type="button" onClick={async () => (isEntrant || (await mayHaveMaps(me)) ? setAsking(true) : signOut())}>
        Sign out
      </button>
      {isAsking && (
        <Dialog title="Sign out?" onClose={() => setAsking(false)}>
          {isEntrant && (
            <>
              <p>This signs out every tab. There is no password, so save your private link first.</p>
              <CopyField label="The link that signs you in again" text={linkTo(SERVER, token.value!)} />
            </>
          )}
          <p>
            This browser keeps your drafts, and the editors show them only to you. On a shared computer, erase them.
            What you have {isEntrant ? "submitted" : "added to the event"} stays on the server.
          </p>
          <Notice>{error}</Notice>
          <div class="row">
            <button type="button" class="primary" onClick={signOut}>
              Sign out
            </button>
            <button type="button" class="danger" disabled={busy} onClick={() => run(erase)}>
              Erase my drafts and sign out
            </button>
            <button type="button" onClick={() => setAsking(false)}>
              Cancel
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
