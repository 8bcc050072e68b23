import type { SampleView } from "../../../shared/event/views.ts";
import { useApi } from "../app/use-api.ts";
import { Json } from "../ui/json.tsx";
import { Notice } from "../ui/notice.tsx";
import type { Hints } from "./hints.tsx";

export function SampleTurn({ game, hints }: { game: string; hints: Hints }) {
  const { data, error } = useApi<SampleView>(`games/${game}/sample`, { live: false });
  if (!data) return <Notice>{error?.message}</Notice>;
  const { seat, players, setup } = data.start;
  return (
    <div class="stack">
      <p class="quiet">{hints.turn} This is the first round of a sample match.</p>
      <Json name="view" value={data.turn.view} />
      <Json name="context" value={{ seat, players, round: data.turn.round, setup }} open={2} />
      <p class="quiet">{hints.more}</p>
    </div>
  );
}
