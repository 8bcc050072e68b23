import type { MatchView, TournamentView } from "../../../shared/event/views.ts";
import { useApi } from "../app/use-api.ts";
import { MatchPlayer } from "../player/match-player.tsx";
import { captionOf } from "../tournament/words.ts";
import type { ScreenClient } from "./screen-client.ts";

const CAPTIONS = { exhibition: "House bots", practice: "Practice", ladder: "Ladder", tournament: "", organiser: "" };

type Props = { match: MatchView; premiere: boolean; client: ScreenClient };

/** The match that is on. Nothing beside it tells of this match's result or a later one's. */
export function FeaturedMatch({ match, premiere, client }: Props) {
  const path = match.tournament ? `tournaments/${match.tournament}` : null;
  const { data: tournament } = useApi<TournamentView>(path, { live: false });
  const caption = tournament ? captionOf(match.id, tournament) : CAPTIONS[match.purpose];
  return (
    <div class="feature">
      <MatchPlayer
        id={match.id}
        unattended
        premiere={premiere}
        caption={caption}
        onRound={(round) => client.onRound(match, round)}
        onEnd={() => client.onEnd(match)}
      />
    </div>
  );
}
