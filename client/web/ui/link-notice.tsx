import { useObservable } from "../app/observable.ts";
import { linkSignIn } from "../app/sign-in.ts";
import { token } from "../app/token.ts";

/** What is wrong with the link that was opened, over whichever page it led to. */
export function LinkNotice() {
  useObservable(linkSignIn);
  useObservable(token);
  const { waiting, failure } = linkSignIn;
  if (!failure && waiting !== "unreachable") return null;
  return (
    <div class="notice link-notice">
      <p role="alert">
        {failure ?? "The server does not answer. This link will be tried again until it does."}
        {failure && token.value && " You are still signed in as before."}
      </p>
      {failure && (
        <button type="button" onClick={() => linkSignIn.dismiss()}>
          Dismiss
        </button>
      )}
    </div>
  );
}
