import "../styles/picks.css";
import { navigate, type PageProps } from "../app/address.ts";
import { useNews } from "../app/news.ts";
import { PickSheet } from "../picks/pick-sheet.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";

export default function PicksPage({ query }: PageProps) {
  const { news, error } = useNews();
  const all = news?.pickable;
  const tournament =
    all?.find(({ id }) => id === query.get("tournament")) ??
    all?.find(({ status }) => status === "running") ??
    all?.[0];
  const choice = tournament && all!.length > 1 && (
    <select
      class="pick-tournament"
      aria-label="Tournament"
      value={tournament.id}
      onChange={({ currentTarget }) => navigate(`/picks?tournament=${currentTarget.value}`)}
    >
      {all!.map(({ id, name, status }) => (
        <option key={id} value={id}>
          {status === "running" ? name : `${name} (${status})`}
        </option>
      ))}
    </select>
  );
  return (
    <Layout
      title="Picks"
      actions={choice || (tournament && <a href={`#/tournaments/${tournament.id}`}>{tournament.name}</a>)}
    >
      {tournament ? <PickSheet key={tournament.id} tournament={tournament} /> : <Notice>{error?.message}</Notice>}
      {news?.pickable.length === 0 && (
        <p class="empty">
          {news.event.picks
            ? "Once a tournament begins, you can pick its winners here."
            : "The organiser has switched picks off."}
        </p>
      )}
    </Layout>
  );
}
