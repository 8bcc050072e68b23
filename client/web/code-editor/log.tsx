import { useState } from "preact/hooks";
import type { Note } from "../../../shared/match/notes.ts";
import type { Hints } from "./hints.tsx";

const PAGE_ROUNDS = 200;

type Props = { notes: Note[]; hints: Hints; onRound(round: number): void };

/** What the bot printed, by round. */
export function Log({ notes, hints, onRound }: Props) {
  const [limit, setLimit] = useState(PAGE_ROUNDS);
  const said = notes.filter(({ log, debug }) => log || debug?.text);
  return (
    <section class="bot-log" aria-label="Log">
      {said.length === 0 && (
        <p class="quiet">
          What your bot prints with <code>{hints.print}</code> appears here.
        </p>
      )}
      {said.slice(0, limit).map(({ round, log = "", debug }) => (
        <div key={round}>
          <button type="button" title={`Show round ${round}`} onClick={() => onRound(round)}>
            R{round}
          </button>
          <pre>{`${log}${debug?.text ?? ""}`.trimEnd()}</pre>
        </div>
      ))}
      {said.length > limit && (
        <button type="button" class="more" onClick={() => setLimit(3 * limit)}>
          Show more
        </button>
      )}
    </section>
  );
}
