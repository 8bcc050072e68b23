import type { EntrantView, LadderRow, MatchView } from "../../../shared/event/views.ts";
import { counted } from "../../../shared/words.ts";
import { type PageProps, queryOf } from "../app/address.ts";
import { useApi } from "../app/use-api.ts";
import { ChallengeButton } from "../challenges/challenge-button.tsx";
import { Layout } from "../ui/layout.tsx";
import { MatchList } from "../ui/match-list.tsx";
import { Notice } from "../ui/notice.tsx";
import { BotStates } from "../ui/status.tsx";

const PAGE = 36;
const PURPOSES = { "": "All", tournament: "Tournaments", ladder: "Ladder", practice: "Practice" };

export default function EntrantPage({ params, query }: PageProps) {
  const name = params.name!;
  const [purpose, before] = [query.get("purpose") ?? "", query.get("before") ?? ""];
  const linkTo = (fields: object) => `#/entrants/${encodeURIComponent(name)}?${queryOf(fields)}`;
  const { data: matches, error } = useApi<MatchView[]>(
    `matches?${queryOf({ entrant: name, purpose, before, limit: PAGE })}`,
  );
  const entrant = useApi<EntrantView[]>("entrants").data?.find((other) => other.name === name);
  return (
    <Layout title={name} actions={entrant && <BotStates bots={entrant.bots} />}>
      <Notice>{error?.message}</Notice>
      {entrant?.bots.map(({ game }) => (
        <LadderPlace key={game} name={name} game={game} />
      ))}
      {entrant && <ChallengeButton rival={entrant} />}
      <nav class="tabs" aria-label="Kinds of match">
        {Object.entries(PURPOSES).map(([key, label]) => (
          <a key={key} href={linkTo({ purpose: key })} aria-current={key === purpose ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {matches?.length === 0 && <p class="empty">There is no match here yet.</p>}
      {matches && <MatchList matches={matches} />}
      {matches?.length === PAGE && (
        <p>
          <a class="button" href={linkTo({ purpose, before: matches.at(-1)!.id })}>
            Older matches
          </a>
        </p>
      )}
    </Layout>
  );
}

function LadderPlace({ name, game }: { name: string; game: string }) {
  const { data: ladder = [] } = useApi<LadderRow[]>(`ladder/${game}`);
  const row = ladder.find((other) => other.name === name);
  if (!row) return null;
  return (
    <p class="progress">
      <b>
        Rank {row.rank} of {ladder.length}
      </b>
      <span class="quiet">
        on the <a href={`#/ladder?game=${game}`}>{game} ladder</a>, with a skill of {row.skill.toFixed(1)} after{" "}
        {counted(row.played, "match", "matches")}
      </span>
    </p>
  );
}
