import "../styles/editor.css";
import "../styles/editor-files.css";
import type { PageProps } from "../app/address.ts";
import { useLoaded } from "../app/use-loaded.ts";
import { openDraft } from "../code-editor/open-draft.ts";
import { Workspace } from "../code-editor/workspace.tsx";
import { type EntrantPageProps, EntrantsOnly } from "../join/entrants-only.tsx";
import { GameTabs } from "../ui/game-tabs.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";

export default function EditorPage({ query }: PageProps) {
  return <EntrantsOnly query={query}>{(entry) => <Editor key={entry.game.name} {...entry} />}</EntrantsOnly>;
}

function Editor({ name, event, games, game }: EntrantPageProps) {
  const { data, error } = useLoaded(() => openDraft(name, game.name), []);
  return (
    <Layout title="Editor" actions={<GameTabs games={games} current={game.name} />} fills>
      {data ? <Workspace event={event} game={game} {...data} /> : <Notice>{error}</Notice>}
    </Layout>
  );
}
