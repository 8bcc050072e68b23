import "../styles/forms.css";
import "../styles/join.css";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { EventView, GameView } from "../../../shared/event/views.ts";
import { useMe } from "../app/me.ts";
import { useNews } from "../app/news.ts";
import { useApi } from "../app/use-api.ts";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { JoinForm } from "./join-form.tsx";

/** `game` is the one that the address names, or else the event's. */
export type EntrantPageProps = { name: string; event: EventView; games: GameView[]; game: GameView };

type Props = { query: URLSearchParams; children(entry: EntrantPageProps): VNode };

/** A page for entrants. Anyone else is asked to join first. */
export function EntrantsOnly({ query, children }: Props) {
  const [me, heard, fetched] = [useMe(), useNews(), useApi<GameView[]>("games", { live: false })];
  const [event, games, error] = [heard.news?.event, fetched.data, heard.error ?? fetched.error];
  // The editor must not change under someone's hands when the organiser changes the game.
  const eventGame = useRef<string>(undefined);
  eventGame.current ??= event?.game;
  if (!me || !event || !games)
    return error ? (
      <Layout title="Join">
        <Notice>{error.message}</Notice>
      </Layout>
    ) : null;
  const named = (wanted: string | null) => games.find(({ name }) => name === wanted);
  const game = named(query.get("game")) ?? named(eventGame.current!) ?? games[0]!;
  if (me.role === "entrant") return children({ name: me.name!, event, games, game });
  return (
    <Layout title={`Join ${event.title}`}>
      <JoinForm event={event} role={me.role} game={game} />
    </Layout>
  );
}
