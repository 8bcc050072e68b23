import { useState } from "preact/hooks";
import type { Me } from "../app/api.ts";
import { token } from "../app/token.ts";
import { useAction } from "../console/use-action.ts";
import { Dialog } from "./dialog.tsx";
import { Notice } from "./notice.tsx";

/** An entrant is asked first, and can leave no code behind for the next person at the computer. */
export function SignOut({ me }: { me: Me }) {
  const [isAsking, setAsking] = useState(false);
  const { busy, error, run } = useAction();
  const signOut = () => token.set(undefined);
  async function erase() {
    const { eraseDrafts } = await import("../workshop/draft/drafts.ts");
    await eraseDrafts();
    signOut();
  }
  return (
    <>
      <button type="button" onClick={() => (me.role === "entrant" ? setAsking(true) : signOut())}>
        Sign out
      </button>
      {isAsking && (
        <Dialog title="Sign out?" onClose={() => setAsking(false)}>
          <p>This signs out every tab. To come back you need your private link, which is at the foot of My bot.</p>
          <p>
            This browser keeps your drafts, and the editor shows them only to you. On a shared computer, erase them.
            What you have submitted stays on the server.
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
