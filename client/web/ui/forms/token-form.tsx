import { useState } from "preact/hooks";
import { tokenIn } from "../../../../shared/event/links.ts";
import { type Me, ownerOfToken } from "../../app/api.ts";
import { holderOfPage, token } from "../../app/token.ts";
import { Notice } from "../notice.tsx";

type Props = { label: string; verb: string; roles: Me["role"][] };

/** Takes a token, or a whole link with one in it, and signs in if it is for one of `roles`. */
export function TokenForm({ label, verb, roles }: Props) {
  const [error, setError] = useState("");
  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const given = tokenIn(String(new FormData(event.currentTarget as HTMLFormElement).get("token")));
    const holder = holderOfPage();
    try {
      const { role } = await ownerOfToken(given);
      if (roles.includes(role)) token.set(holder, given);
      else setError(`That is not ${label.toLowerCase()}.`);
    } catch (failure) {
      setError((failure as Error).message);
    }
  }
  return (
    <form class="stack" method="post" onSubmit={submit}>
      <div class="row">
        <input
          class="spacer"
          type="password"
          name="token"
          aria-label={label}
          placeholder={label}
          required
          pattern="[ -~]*"
        />
        <button type="submit" class="primary">
          {verb}
        </button>
      </div>
      <Notice>{error}</Notice>
    </form>
  );
}
