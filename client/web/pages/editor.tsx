import "../styles/editor.css";
import type { GameView } from "../../../shared/event/views.ts";
import type { PageProps } from "../app/address.ts";
import { useLoaded } from "../app/use-loaded.ts";
import { EntrantsOnly } from "../join/entrants-only.tsx";
import { GameTabs } from "../ui/game-tabs.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { openDraft } from "../workshop/sources.ts";
import { Workspace } from "../workshop/workspace.tsx";

export default function EditorPage({ query }: PageProps) {
  return (
    <EntrantsOnly query={query}>{({ games, game }) => <Editor key={game.name} {...{ games, game }} />}</EntrantsOnly>
  );
}

function Editor({ games, game }: { games: GameView[]; game: GameView }) {
  const { data, error } = useLoaded(() => openDraft(game.name), []);
  return (
    <Layout title="Editor" actions={<GameTabs games={games} current={game.name} />} fills>
      {data ? (
        <Workspace game={game} {...data} />
      ) : (
        <div>
          <Notice>{error}</Notice>
        </div>
      )}
    </Layout>
  );
}
