import type { Playback } from "./playback.ts";
import { Sentence } from "./sentence.tsx";

const LINES = 5;

export function Feed({ playback }: { playback: Playback }) {
  const { commentary, header, loaded } = playback.buffer;
  const lines = loaded > playback.round ? commentary.latest(playback.round, LINES) : [];
  return (
    <ol class="feed" aria-label="What happened">
      {lines.map(({ round, words, key, times }, index) => (
        <li key={index} data-key={key}>
          <button type="button" onClick={() => playback.seek(round)}>
            <span class="feed-round">R{round}</span>
            <span class="feed-words">
              <Sentence words={words} players={header.players} />
              {times > 1 && <span class="quiet"> ×{times}</span>}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
