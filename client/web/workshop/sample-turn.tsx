import type { SampleView } from "../../../shared/event/views.ts";
import { useApi } from "../app/use-api.ts";
import { Json } from "../ui/json.tsx";
import { Notice } from "../ui/notice.tsx";

export function SampleTurn({ game }: { game: string }) {
  const { data, error } = useApi<SampleView>(`games/${game}/sample`, { live: false });
  if (!data) return <Notice>{error?.message}</Notice>;
  const { seat, players, setup } = data.start;
  return (
    <div class="stack">
      <p class="quiet">
        Your bot's <code>act(view, context)</code> is called once a round. These are its arguments in the first round of
        a sample match.
      </p>
      <Json name="view" value={data.turn.view} />
      <Json name="context" value={{ seat, players, round: data.turn.round, setup }} open={2} />
      <p class="quiet">
        The context also has <code>memory</code>, <code>random()</code>, <code>debug()</code> and{" "}
        <code>budgetLeft()</code>: see{" "}
        <a href="docs/sandbox.html" target="_blank" rel="noopener">
          submitted code
        </a>
        .
      </p>
    </div>
  );
}
