import { useRef } from "preact/hooks";
import type { ActionFault } from "../../../../shared/games/game.ts";
import { counted } from "../../../../shared/words.ts";
import { Json } from "../../ui/json.tsx";
import { save } from "../../ui/save.ts";
import type { Looking } from "./use-looking.ts";

/** An action can have tens of thousands. */
const FAULTS_SHOWN = 200;

/** The action that a seat took in a round, and the view that it answered. */
export function SeatTurn({ looking: { turns }, round, seat }: { looking: Looking; round: number; seat: number }) {
  const now = turns?.at(round)?.seats[seat];
  const isHere = now === null || (now !== undefined && "view" in now);
  // While a round is read, the one before it stands in, so that what is unfolded stays so.
  const shown = useRef({ turn: undefined as typeof now, round });
  if (isHere) shown.current = { turn: now, round };
  const { turn } = shown.current;
  if (turn === null) return <p class="quiet turn">Its view and action are secret until the replay is public.</p>;
  if (!turn) return null;
  const { view, action, faults } = turn;
  const file = () =>
    new Blob([JSON.stringify({ round: shown.current.round, seat, view, action })], { type: "application/json" });
  return (
    <div class="turn" aria-busy={!isHere}>
      {faults.length > 1 && (
        <details>
          <summary class="fault">All {counted(faults.length, "fault")}</summary>
          <ActionFaults faults={faults} />
        </details>
      )}
      <Json name="action" value={action} open={0} />
      <Json name="view" value={view} open={0} />
      <button
        type="button"
        class="inline"
        onClick={() => save(file(), `round-${shown.current.round}-seat-${seat}.json`)}
      >
        Save as JSON
      </button>
    </div>
  );
}

export const ActionFaults = ({ faults }: { faults: ActionFault[] }) => (
  <ul class="deeds">
    {faults.slice(0, FAULTS_SHOWN).map(({ kind, message }, index) => (
      <li key={index} data-outcome={kind}>
        <b>{kind}</b>: {message}
      </li>
    ))}
    {faults.length > FAULTS_SHOWN && <li class="quiet">and {faults.length - FAULTS_SHOWN} more</li>}
  </ul>
);

/** Why a round's turns are not here. */
export function Unread({ looking: { turns } }: { looking: Looking }) {
  if (!turns) return null;
  return turns.failure ? <p class="fault">{turns.failure}</p> : <p class="quiet">Working this round out…</p>;
}
