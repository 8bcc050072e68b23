import { useEffect, useRef } from "preact/hooks";
import type { Button } from "../renderers/renderer.ts";
import { useKeys } from "../ui/use-keys.ts";
import type { HumanSession, Intent } from "./human-session.ts";

/** A button that is held for this long repeats. */
const HOLD_MS = 350;

const intentOf =
  (button: Button, again = false): Intent =>
  (view) => {
    const action = button.action(view);
    return action === undefined ? undefined : { action, again };
  };

type Props = { session: HumanSession; buttons: Button[]; view: unknown };

/** The game's controls, as buttons and as keys. */
export function Pad({ session, buttons, view }: Props) {
  const press = (button: Button) => (event: KeyboardEvent) => {
    if (!event.repeat || session.isAtRest) session.act(intentOf(button));
  };
  useKeys(true, Object.fromEntries(buttons.flatMap((button) => button.keys.map((key) => [key, press(button)]))));

  const holding = useRef<ReturnType<typeof setTimeout>>(undefined);
  function hold(button: Button) {
    release();
    session.act(intentOf(button));
    holding.current = setTimeout(() => session.act(intentOf(button, true)), HOLD_MS);
  }
  function release() {
    if (holding.current !== undefined) session.stop();
    clearTimeout(holding.current);
    holding.current = undefined;
  }
  useEffect(() => release, []);

  return (
    <div class="pad" onPointerUp={release} onPointerLeave={release} onPointerCancel={release}>
      {buttons.map((button) => (
        <button
          key={button.label}
          type="button"
          aria-label={button.label}
          aria-disabled={!session.match.isMyTurn || button.action(view) === undefined}
          style={{ gridColumn: `${button.place[0]}`, gridRow: `${button.place[1]}` }}
          onPointerDown={() => hold(button)}
          onContextMenu={(event) => event.preventDefault()}
          // A click that no pointer made comes from Enter, or from a screen reader.
          onClick={(event) => event.detail === 0 && session.act(intentOf(button))}
        >
          <b data-symbol={button.symbol !== undefined}>{button.symbol ?? button.label}</b>
          <kbd>{button.keys[0] === " " ? "space" : button.keys[0]}</kbd>
        </button>
      ))}
    </div>
  );
}
