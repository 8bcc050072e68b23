import "../styles/pick-boards.css";
import type { PicksView, Tipster } from "../../../shared/event/picks.ts";
import { useApi } from "../app/use-api.ts";

const MOST_PROJECTED = 5;

/** A tournament's best tipsters, for the projector. It is 20 em wide, and at most 13 em high. */
export function Tipsters({ tournament }: { tournament: string }) {
  const { data } = useApi<PicksView>(`picks/${tournament}?limit=0`);
  if (!data?.tipsters.length) return null;
  return (
    <section class="tipsters" aria-label="Best tipsters">
      <h2>
        Best tipsters <span class="quiet">of {data.tipsterCount}</span>
      </h2>
      <TipsterList tipsters={data.tipsters.slice(0, MOST_PROJECTED)} />
    </section>
  );
}

export function TipsterList({ tipsters, me }: { tipsters: Tipster[]; me?: string | undefined }) {
  const last = tipsters.at(-1)!;
  const unlisted = last.rank + last.sharing - 1 - tipsters.length;
  return (
    <ol class="tipster-list">
      {tipsters.map(({ nickname, rank, right, wrong }) => (
        <li key={nickname} data-rank={rank} data-mine={nickname === me}>
          <span class="quiet">{rank}</span>
          <span>{nickname}</span>
          <span>
            <b>{right}</b> <span class="quiet">of {right + wrong}</span>
          </span>
        </li>
      ))}
      {unlisted > 0 && (
        <li class="quiet">
          <span>{last.rank}</span>
          <span>and {unlisted} more</span>
        </li>
      )}
    </ol>
  );
}
