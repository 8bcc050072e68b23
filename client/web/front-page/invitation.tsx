import "../styles/join.css";
import type { GameView } from "../../../shared/event/views.ts";
import { useMe } from "../app/me.ts";
import { useNews } from "../app/news.ts";
import { useApi } from "../app/use-api.ts";
import { PlayLink } from "../join/play-link.tsx";
import { BotStates } from "../ui/status.tsx";

/** The way in from the front page. */
export function Invitation() {
  const me = useMe();
  const event = useNews().news?.event;
  const game = useApi<GameView[]>("games", { live: false }).data?.find(({ name }) => name === event?.game);
  if (!game || (me?.role !== "stranger" && me?.role !== "entrant")) return null;
  const isNew = me.role === "stranger";
  return (
    <section class="panel invitation" aria-label="Take part">
      <div>
        <b class="tile-title">{game.title}</b>
        {isNew ? (
          <p class="quiet">{game.summary}</p>
        ) : (
          <div>
            <BotStates bots={me.bots ?? []} />
          </div>
        )}
      </div>
      <div class="row">
        <a class="button primary" href={isNew ? "#/join" : "#/editor"}>
          {isNew ? (event?.signUp === "open" ? "Enter a bot" : "Sign in") : "Open the editor"}
        </a>
        <PlayLink game={game} />
      </div>
    </section>
  );
}
