import { useLayoutEffect, useRef } from "preact/hooks";
import type { EventView, GameView, Role } from "../../../shared/event/views.ts";
import { post } from "../app/api.ts";
import { token } from "../app/token.ts";
import { useAction } from "../app/use-action.ts";
import { TokenForm } from "../ui/forms/token-form.tsx";
import { Notice } from "../ui/notice.tsx";
import { RulesButton } from "../ui/rules.tsx";
import { PlayLink } from "./play-link.tsx";

type Props = { event: EventView; role: Role; game: GameView };

export function JoinForm({ event, role, game }: Props) {
  return (
    <div class="ways">
      {event.signUp === "open" ? <ByName needsCode={event.needsCode} role={role} /> : <ByLink role={role} />}
      <section class="panel way">
        <h2>{game.title}</h2>
        <p>{game.summary}</p>
        <p class="quiet">
          You write a bot that plays it, here in the browser or on a laptop in any language. You start from one that
          already works.
        </p>
        <Learn game={game} />
      </section>
    </div>
  );
}

function ByName({ needsCode, role }: { needsCode: boolean; role: Role }) {
  const { busy, error, submit } = useAction();
  const name = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => name.current!.focus(), []);
  const join = submit(async (form) => {
    token.set("own", (await post<{ token: string }>("entrants", Object.fromEntries(form))).token);
  });
  return (
    <section class="panel way">
      <form class="stack" method="post" onSubmit={join}>
        <h2>Choose a name</h2>
        <label class="field">
          Your name, or your team's
          <input ref={name} name="name" required autocomplete="off" spellcheck={false} />
        </label>
        {needsCode && (
          <label class="field">
            Join code
            <input name="code" required autocomplete="off" autocapitalize="off" spellcheck={false} />
          </label>
        )}
        <Notice>{error}</Notice>
        <button type="submit" class="primary" disabled={busy}>
          Join
        </button>
        <p class="quiet">
          {role === "stranger"
            ? "There is no password: this browser remembers you."
            : `Joining signs this browser out as the ${role}. A private window keeps the two apart.`}
        </p>
      </form>
      <details>
        <summary>Joined already, on another device?</summary>
        <TokenForm label="Your token" verb="Sign in" roles={["entrant"]} />
      </details>
    </section>
  );
}

const ByLink = ({ role }: { role: Role }) => (
  <section class="panel way">
    <h2>Open your private link</h2>
    <p>
      Sign-up is closed to the organiser's list of names. Each name has a private link, which comes by e-mail or on a
      card. Open yours, or paste it here.
    </p>
    <TokenForm label="Your private link" verb="Sign in" roles={["entrant"]} />
    <p class="quiet">
      {role === "stranger"
        ? "If you have none, or have lost it, ask the organiser."
        : `Signing in signs this browser out as the ${role}. A private window keeps the two apart.`}
    </p>
  </section>
);

export const Learn = ({ game }: { game: GameView }) => (
  <div class="row">
    <RulesButton game={game.name} />
    <PlayLink game={game} />
  </div>
);
