import { useEffect, useState } from "preact/hooks";
import { patch } from "../app/api.ts";
import { useAction } from "../app/use-action.ts";
import { CheckField } from "../ui/forms/fields.tsx";
import { Notice } from "../ui/notice.tsx";

/** It shows a click at once, and the server's word again when that changes or the click has failed. */
export function AcceptSwitch({ accepts }: { accepts: boolean }) {
  const { error, run } = useAction();
  const [shown, setShown] = useState(accepts);
  useEffect(() => setShown(accepts), [accepts]);
  function toggle(challenges: boolean) {
    setShown(challenges);
    run(() =>
      patch("me", { challenges }).catch((failure) => {
        setShown(accepts);
        throw failure;
      }),
    );
  }
  return (
    <>
      <CheckField label="Others may challenge me" checked={shown} onToggle={toggle} />
      <Notice>{error}</Notice>
    </>
  );
}
