import type { MatchSummary } from "../app/api.ts";
import { useApi } from "../app/use-api.ts";
import { Layout } from "../ui/layout.tsx";
import { MatchList } from "../ui/match-list.tsx";
import { Notice } from "../ui/notice.tsx";

const RECENT = 24;

export default function MatchesPage() {
  const { data: matches, error } = useApi<MatchSummary[]>("matches");
  const having = (...statuses: string[]) => matches?.filter(({ status }) => statuses.includes(status)) ?? [];
  const groups = [
    { heading: "Live now", matches: having("running") },
    { heading: "Up next", matches: having("queued").slice(0, RECENT) },
    { heading: "Finished", matches: having("finished").slice(0, RECENT) },
  ];
  return (
    <Layout title="Matches">
      <Notice>{error?.message}</Notice>
      {matches?.length === 0 && <p class="empty">No match has been played yet. The first will appear here.</p>}
      {groups.map(
        ({ heading, matches }) =>
          matches.length > 0 && (
            <section key={heading} aria-label={heading}>
              <h2>{heading}</h2>
              <MatchList matches={matches} />
            </section>
          ),
      )}
    </Layout>
  );
}
