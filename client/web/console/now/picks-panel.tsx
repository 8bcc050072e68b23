import { PICKER_LIMIT } from "../../../../shared/event/pick-limits.ts";
import type { PickersView } from "../../../../shared/event/picks.ts";
import { counted } from "../../../../shared/words.ts";
import { queryOf } from "../../app/address.ts";
import { api, patch } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { useApi } from "../../app/use-api.ts";
import { CheckField, NumberField, numbersOf } from "../../ui/forms/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { ConsoleData } from "../console-data.ts";
import { ask } from "../question.tsx";

const askForLimit = (initial: number) =>
  ask({
    title: "How many pickers may come from one address?",
    body: (
      <NumberField
        name="pickersPerAddress"
        label="Pickers from one address"
        hint="Behind a proxy, everyone has the same address. Where each phone has its own, 3 is enough."
        {...{ min: 1, max: PICKER_LIMIT, initial, required: true }}
      />
    ),
    action: { verb: "Save", run: (form) => patch("event", numbersOf(form, "pickersPerAddress")) },
  });

const askToErase = (count: number, address?: string) =>
  ask({
    title: address ? `Erase the pickers from ${address}?` : "Start the picks afresh?",
    body: <p>This erases {counted(count, "picker")}, with all their picks and points. It cannot be undone.</p>,
    action: {
      verb: "Erase",
      danger: true,
      run: () => api(`pickers?${queryOf({ address })}`, { method: "DELETE" }),
    },
  });

export function Picks({ event }: ConsoleData) {
  const { error, run } = useAction();
  const { count = 0, busiest } = useApi<PickersView>("pickers", { everyMs: 3000 }).data ?? {};
  const isFull = event.picks && busiest && busiest.count >= event.pickersPerAddress;
  return (
    <section class="panel stack" aria-label="Picks">
      <h2>Picks</h2>
      <CheckField
        label="Spectators pick winners"
        checked={event.picks}
        onToggle={(picks) => run(() => patch("event", { picks }))}
      />
      <p>
        <b>{counted(count, "picker")}</b>{" "}
        <span class="quiet">
          of at most {PICKER_LIMIT}, and {event.pickersPerAddress} from one address
        </span>
      </p>
      {busiest && (busiest.count > 1 || isFull) && (
        <div class={isFull ? "callout stack" : "stack"} data-tone="warning">
          <p>
            {busiest.count} came from {busiest.address}
            {isFull ? ", and no more are let in from there." : "."}
          </p>
          {busiest.count < count && (
            <button type="button" onClick={() => askToErase(busiest.count, busiest.address)}>
              Erase those…
            </button>
          )}
        </div>
      )}
      <div class="row">
        <button type="button" onClick={() => askForLimit(event.pickersPerAddress)}>
          Limit…
        </button>
        <button type="button" disabled={count === 0} onClick={() => askToErase(count)}>
          Start afresh…
        </button>
      </div>
      <Notice>{error}</Notice>
    </section>
  );
}
