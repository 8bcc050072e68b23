import type { EntrantView } from "../../../shared/event/views.ts";
import { useMe } from "../app/me.ts";
import { useNews } from "../app/news.ts";
import { useAction } from "../app/use-action.ts";
import { Notice } from "../ui/notice.tsx";
import { startChallenge } from "./start.ts";

/** On a rival's page: a button for each game that it has a bot for. Only another entrant sees any. */
export function ChallengeButton({ rival: { name, bots, challenges } }: { rival: EntrantView }) {
  const [me, { news }] = [useMe(), useNews()];
  const { busy, error, run } = useAction();
  if (me?.role !== "entrant" || me.name === name || !news?.event.challenges || bots.length === 0) return null;
  if (challenges === false) return <p class="quiet">This entrant has turned challenges off.</p>;
  return (
    <div class="stack">
      <div class="row">
        {bots.map(({ game }) => (
          <button
            key={game}
            type="button"
            class="primary"
            disabled={busy}
            onClick={() => run(() => startChallenge(game, { opponent: name }))}
          >
            {bots.length > 1 ? `Challenge at ${game}` : "Challenge"}
          </button>
        ))}
        <span class="quiet">One unrated match against your bot.</span>
      </div>
      <Notice>{error}</Notice>
    </div>
  );
}
