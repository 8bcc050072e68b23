import "../styles/challenges.css";
import type { ChallengesView } from "../../../shared/event/challenges.ts";
import { useApi } from "../app/use-api.ts";
import type { EntrantPageProps } from "../join/entrants-only.tsx";
import { Bosses } from "./bosses.tsx";
import { ChallengeForm } from "./challenge-form.tsx";

/** The part of "My bot" in which an entrant chooses whom to play. */
export function Challenges({ name, event, game }: Omit<EntrantPageProps, "games">) {
  const { data: view, refetch } = useApi<ChallengesView>(`me/${game.name}/challenges`);
  if (!view || view.bosses.length === 0) return null;
  return (
    <div class="challenges" key={game.name}>
      <Bosses game={game.name} view={view} isOn={event.challenges} onChange={refetch} />
      <ChallengeForm {...{ name, event, game, view }} />
    </div>
  );
}
