import { useState } from "preact/hooks";
import { type MatchView, PURPOSES } from "../../../../shared/event/views.ts";
import { queryOf, readAddress } from "../../app/address.ts";
import { useApi } from "../../app/use-api.ts";
import { ChoiceField } from "../../ui/forms/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { ConsoleData } from "../console-data.ts";
import { MatchRows } from "./match-rows.tsx";

const PAGE = 30;
const FILTERS = ["entrant", "tournament", "purpose", "status", "before"];

/** The filter is kept in the address, so that it is still there after a look at one of its matches. */
function useFilter() {
  const [filter, setFilter] = useState(() =>
    Object.fromEntries(FILTERS.map((name) => [name, readAddress().query.get(name) ?? ""])),
  );
  function change(changed: typeof filter) {
    setFilter(changed);
    history.replaceState(null, "", `#/console?${queryOf({ tab: "matches", ...changed })}`);
  }
  return [filter, change] as const;
}

/** Every match, to find the one that needs a ruling. */
export function Matches({ games, entrants, tournaments }: ConsoleData) {
  const [filter, setFilter] = useFilter();
  const query = queryOf({ ...filter, limit: PAGE });
  const { data: matches, error } = useApi<MatchView[]>(`matches?${query}`, { everyMs: 2000 });
  const same = (values: readonly string[]) => values.map((value): [string, string] => [value, value]);
  const choice = (name: string, label: string, choices: [string, string][]) => (
    <ChoiceField
      {...{ name, label }}
      initial={filter[name]}
      choices={[["", "Any"], ...choices]}
      onChoose={(value) => setFilter({ ...filter, [name]: value, before: "" })}
    />
  );
  return (
    <section class="panel stack" aria-label="Matches">
      <div class="fields">
        {choice("entrant", "Entrant", same(entrants.map(({ name }) => name).sort((a, b) => a.localeCompare(b))))}
        {choice(
          "tournament",
          "Tournament",
          tournaments.map(({ id, name }) => [id, name]),
        )}
        {choice("purpose", "Kind", same(PURPOSES.toReversed()))}
        {choice("status", "Status", same(["running", "queued", "finished", "void"]))}
      </div>
      <Notice>{error?.message}</Notice>
      {matches?.length === 0 && <p class="empty">There is no such match.</p>}
      {matches && <MatchRows matches={matches} games={games} />}
      <div class="row">
        {filter.before && (
          <button type="button" onClick={() => setFilter({ ...filter, before: "" })}>
            Newest
          </button>
        )}
        {matches?.length === PAGE && (
          <button type="button" onClick={() => setFilter({ ...filter, before: matches.at(-1)!.id })}>
            Older
          </button>
        )}
      </div>
    </section>
  );
}
