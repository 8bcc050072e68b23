import type { ListedMatch } from "../../../shared/event/news.ts";
import { useMe } from "../app/me.ts";
import { formatNumber } from "./format.ts";
import { botWords, forfeitWords, holdUpOf, isOverturned, occasionOf } from "./match-words.ts";
import { SeatName } from "./seat-shape.tsx";
import { SeatTags } from "./seat-tags.tsx";

const MOST_SEATS = 4;

/** Matches as tiles that lead to their pages. */
export function MatchList({ matches }: { matches: ListedMatch[] }) {
  const me = useMe();
  return (
    <ul class="tiles">
      {matches.map((match) => (
        <li key={match.id}>
          <MatchTile match={match} myName={me?.role === "entrant" ? me.name : undefined} />
        </li>
      ))}
    </ul>
  );
}

function MatchTile({ match, myName }: { match: ListedMatch; myName: string | undefined }) {
  const { id, game, players, bots, status, purpose, place, result } = match;
  const rankOf = (seat: number) => result?.players[seat]?.rank ?? 0;
  const seats = [...players.keys()].sort((a, b) => rankOf(a) - rankOf(b));
  const shown = seats.filter((seat, place) => place < MOST_SEATS || players[seat] === myName);
  const holdUp = holdUpOf(match);
  const state = {
    queued: "waiting",
    running: "live",
    finished: isOverturned(result)
      ? "overturned"
      : result?.reason === "forfeit"
        ? "forfeit"
        : `${result?.rounds} rounds`,
    void: "void",
  };
  return (
    <a class="tile" href={`#/matches/${encodeURIComponent(id)}`}>
      <span class="tile-head">
        <b>{game}</b>
        {purpose !== "organiser" && !place && <span class="quiet">{occasionOf(match)}</span>}
        <span class={status === "running" ? "mode" : "quiet"} data-mode={state[status]}>
          {state[status]}
        </span>
      </span>
      {place && <small class="quiet">{occasionOf(match)}</small>}
      {shown.map((seat) => (
        <span key={seat}>
          <span class="tile-seat" data-lost={rankOf(seat) > 1}>
            <SeatName seat={seat} name={players[seat]!} />
            <SeatTags result={result} seat={seat} />
            {result && <b>{formatNumber(result.players[seat]!.score)}</b>}
          </span>
          <small class="tile-bot">
            {botWords(bots[seat]!)} {players[seat] === myName && <span class="tag">you</span>}
          </small>
        </span>
      ))}
      {shown.length < seats.length && <span class="quiet">and {seats.length - shown.length} more</span>}
      {shown.length < seats.length && result && <small class="quiet">{forfeitWords(result)}</small>}
      {holdUp && <span class="quiet">{holdUp}</span>}
    </a>
  );
}
