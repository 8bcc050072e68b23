import { useEffect, useState } from "preact/hooks";
import { CheckField } from "../console/fields.tsx";
import { patch, useAction } from "../console/use-action.ts";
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
