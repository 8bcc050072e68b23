import { useState } from "preact/hooks";
import { newsClient } from "../app/news.ts";
import { useTimeout } from "../app/use-timers.ts";
import { MatchPlayer } from "../player/match-player.tsx";

/** To open a match costs the server about as much as this many shared answers. */
const COST = 4;

type Props = { id: string; isSudden: boolean; onEnd(): void };

/** The front page's match. All open front pages turn to one that `isSudden` at the same moment, so they take turns. */
export function Featured({ id, isSudden, onEnd }: Props) {
  const [isTurn, setTurn] = useState(!isSudden);
  useTimeout(() => setTurn(true), COST * newsClient.waitMs(), []);
  return (
    <div class="featured">
      {isTurn && <MatchPlayer id={id} compact onEnd={onEnd} />}
      <a href={`#/matches/${id}`}>
        <span class="unseen">Watch this match</span>
      </a>
    </div>
  );
}
