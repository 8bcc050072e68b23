import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { z } from "zod";
import { checkInput } from "../../../shared/input.ts";
import { Json } from "../ui/json.tsx";
import { Notice } from "../ui/notice.tsx";
import { useKeys } from "../ui/use-keys.ts";
import type { HumanSession } from "./human-session.ts";
import { labelOf, wordFor } from "./labels.ts";
import type { Choice } from "./taps.ts";

const MOST_BUTTONS = 12;

type Props = { session: HumanSession; choices: Choice[] | undefined };

/** The actions of a game with no controls of its own: as buttons, as a menu if they are many, or else to be typed. */
export function Choices({ session, choices }: Props) {
  const { match } = session;
  const listed = choices ?? [];
  const isFew = listed.length <= MOST_BUTTONS;
  // What no tap can reach, such as a pass, should not be lost in the menu.
  const untapped = listed.filter(({ to }) => !to);
  const pressed = isFew ? listed : untapped.length <= MOST_BUTTONS ? untapped : [];
  // A model says whether idling is a move. Without one, nobody knows.
  const mayIdle = !match.simulation.game.model || (match.isMyTurn && listed.length === 0);
  const digits = listed.map(({ action }) => action).filter((action) => /^\d$/.test(wordFor(action)));
  useKeys(true, Object.fromEntries(digits.map((action) => [wordFor(action), () => session.choose(action)])));
  return (
    <section class="choices" aria-label="Your actions">
      {!choices && <TypedAction session={session} />}
      {!isFew && <ActionMenu session={session} choices={listed} />}
      {[...pressed, ...(mayIdle ? [{ action: null }] : [])].map((choice, index) => (
        <button key={index} type="button" aria-disabled={!match.isMyTurn} onClick={() => session.choose(choice.action)}>
          {labelOf(choice, listed)}
        </button>
      ))}
    </section>
  );
}

function ActionMenu({ session, choices }: Props & { choices: Choice[] }) {
  return (
    <ActionForm session={session} onPlay={(index) => session.choose(choices[Number(index)]!.action)}>
      <select name="action" aria-label="Action">
        {choices.map((choice, index) => (
          <option key={wordFor(choice.action)} value={index}>
            {labelOf(choice, choices)}
          </option>
        ))}
      </select>
    </ActionForm>
  );
}

function TypedAction({ session }: Pick<Props, "session">) {
  const { actionSchema } = session.match.simulation.game;
  const [problem, setProblem] = useState<string>();
  function play(text: string) {
    const readings = readingsOf(text);
    const checks = readings.map((action) => checkInput(actionSchema, action, "action"));
    const sound = checks.findIndex(({ ok }) => ok);
    setProblem(sound < 0 && !checks[0]!.ok ? checks[0]!.message : undefined);
    if (sound >= 0) session.choose(readings[sound]);
  }
  const schema = useMemo(() => {
    const { $schema: _, ...schema } = z.toJSONSchema(actionSchema, { io: "input", unrepresentable: "any" });
    return schema;
  }, [actionSchema]);
  return (
    <div class="stack">
      <ActionForm session={session} onPlay={play}>
        <input
          name="action"
          aria-label="Action"
          placeholder="A word, a number or JSON"
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
        />
      </ActionForm>
      <Notice>{problem}</Notice>
      <Json name="action" value={schema} open={0} note="as JSON Schema" />
    </div>
  );
}

/** As JSON if it is that, and as a word that needs no quotes. */
function readingsOf(text: string): unknown[] {
  try {
    return [JSON.parse(text), text];
  } catch {
    return [text];
  }
}

type FormProps = { session: HumanSession; onPlay(value: string): void; children: ComponentChildren };

function ActionForm({ session, onPlay, children }: FormProps) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onPlay(String(new FormData(event.currentTarget).get("action")).trim());
      }}
    >
      {children}
      <button type="submit" class="primary" aria-disabled={!session.match.isMyTurn}>
        Play
      </button>
    </form>
  );
}
