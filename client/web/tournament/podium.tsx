import { Breakable, wordsOf } from "../ui/fitted-name.tsx";
import "../styles/tournament.css";
import type { TournamentView } from "../../../shared/event/views.ts";
import { widthOf } from "./name-width.ts";

const MOST_ON_A_STEP = 3;
/** In em. A longer word is broken. */
const LONGEST_WORD = 14;

/** The width, in em, at which a name makes a block of a few lines, with its words whole. */
function lineOf(name: string): number {
  const word = Math.min(LONGEST_WORD, Math.max(...wordsOf(name).map(widthOf)));
  return Math.max(word, Math.sqrt(4.5 * widthOf(name)));
}

/** The first three ranks. Those who went out together share a step, and nobody who left or never came has one. */
export function Podium({ standings, champion }: Pick<TournamentView, "standings" | "champion">) {
  if (champion === null) {
    const wasPlayed = standings.some(({ figures }) => figures.played! > figures.forfeits!);
    return (
      <p class="progress no-champion" role="status">
        <b>No champion</b>
        <span class="quiet">
          {wasPlayed ? "Nobody who came and stayed is alone in first place." : "Nobody came to play."}
        </span>
      </p>
    );
  }
  const steps = [1, 2, 3]
    .map((rank) => ({
      rank,
      names: standings.filter((row) => row.rank === rank && !row.absence).map(({ name }) => name),
    }))
    .filter(({ names }) => names.length > 0);
  return (
    <ol class="podium" aria-label="Podium">
      {steps.map(({ rank, names }) => (
        <li key={rank} data-rank={rank}>
          {rank === 1 && (
            <svg viewBox="0 0 24 24" role="img" aria-label="Champion">
              <path d="M7 3h10v6a5 5 0 0 1-10 0zM7 5H3.5v1.5A3.5 3.5 0 0 0 7 10M17 5h3.5v1.5A3.5 3.5 0 0 1 17 10M12 14v4M8 21l1-3h6l1 3z" />
            </svg>
          )}
          {names.slice(0, MOST_ON_A_STEP).map((name) => (
            <bdi key={name} style={{ "--line": lineOf(name) }}>
              <Breakable name={name} />
            </bdi>
          ))}
          {names.length > MOST_ON_A_STEP && <span class="quiet">and {names.length - MOST_ON_A_STEP} more</span>}
          <b>{rank}</b>
        </li>
      ))}
    </ol>
  );
}
