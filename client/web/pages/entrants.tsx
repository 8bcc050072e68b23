import type { EntrantView } from "../../../shared/event/views.ts";
import { useApi } from "../app/use-api.ts";
import { EntrantLink } from "../ui/entrant-link.tsx";
import { useSearch } from "../ui/forms/search.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { BotStates } from "../ui/status.tsx";

export default function EntrantsPage() {
  const { data: entrants, error } = useApi<EntrantView[]>("entrants");
  const search = useSearch();
  return (
    <Layout title="Entrants" actions={search.field}>
      <Notice>{error?.message}</Notice>
      {entrants?.length === 0 && <p class="empty">Nobody has joined yet.</p>}
      <ul class="tiles">
        {entrants
          ?.filter(({ name }) => search.finds(name))
          .map(({ name, bots }) => (
            <li key={name} class="tile">
              <span class="tile-title">
                <EntrantLink name={name} />
              </span>
              <BotStates bots={bots} />
            </li>
          ))}
      </ul>
    </Layout>
  );
}
