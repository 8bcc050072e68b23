import type { MatchRulingKind, MatchView, RulingPreview, SomeMatches } from "../../../../shared/event/views.ts";
import { post } from "../../app/api.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { isolated, someOf } from "../../ui/format.ts";
import { isOverturned, stageWords, winnerWords } from "../../ui/match-words.ts";
import { Notice } from "../../ui/notice.tsx";

type Props = { match: MatchView; kind: MatchRulingKind; ranks?: number[] };

/** All that a ruling would do, as the server finds by trying it. */
export function RulingEffects({ match, kind, ranks }: Props) {
  const load = () => post<RulingPreview>(`matches/${match.id}/preview`, { kind, ranks });
  const { data: preview, error } = useLoaded(load, [`${ranks}`]);
  if (!preview) return error ? <Notice>{error}</Notice> : <p class="quiet">Finding what this would change…</p>;
  const { undone, restored, tournament } = preview;
  return (
    <section class="callout effects" data-tone="warning" aria-label="What will happen">
      <p>{fateOf(match, kind, preview)}</p>
      <Others title="No longer counts" {...undone} />
      <Others title="Counts again" {...restored} />
      {tournament && <TournamentEffects {...tournament} />}
      {match.purpose === "ladder" && match.status !== "running" && <p>The ladder's ratings are worked out again.</p>}
      {kind !== "undo" && <p class="quiet">{undoingOf(match, preview)}</p>}
    </section>
  );
}

function fateOf({ tournament, rulings }: MatchView, kind: MatchRulingKind, preview: RulingPreview): string {
  const { result, players } = preview.match;
  if (result) {
    const outcome = players.length > 1 ? `: ${winnerWords(players[result.winner ?? -1])}` : "";
    return `This match counts ${isOverturned(result) ? "by a ruling" : "as it was played"}${outcome}.`;
  }
  if (kind === "undo") return "This match counts again only once its tournament has a place for it.";
  const isPlayedAgain = tournament ? preview.tournament!.status === "running" : kind === "replay";
  if (!isPlayedAgain) return "This match no longer counts.";
  const forfeit = rulings!.includes("replay") ? "" : " Whoever has been removed then forfeits it.";
  return `This match no longer counts, and is played again.${forfeit}`;
}

function undoingOf({ status }: MatchView, { match, undone }: RulingPreview): string {
  if (status === "queued" || status === "running") return "It has not ended, so this cannot be undone.";
  if (!match.rulings!.includes("undo")) return "There will be nothing to undo.";
  const stopsPlay = undone.first.some(({ result }) => !result);
  return `This can be undone${stopsPlay ? ", but a match that is called off must start again" : ""}.`;
}

function Others({ title, first, count }: SomeMatches & { title: string }) {
  if (count === 0) return null;
  return (
    <div>
      <b>{title}</b>
      <ul>
        {first.map(({ id, place, players, result }) => (
          <li key={id}>
            {place ? stageWords(place) : "The match in its place"}: {someOf(players, 4)} (
            {result ? winnerWords(players[result.winner ?? -1]) : "called off"})
          </li>
        ))}
        {count > first.length && <li>and {count - first.length} more</li>}
      </ul>
    </div>
  );
}

function TournamentEffects({ stages, waitsForGo, status, champion }: NonNullable<RulingPreview["tournament"]>) {
  const { before, after } = champion;
  return (
    <>
      {status === "running" && stages.length > 0 && (
        <p>
          <b>{waitsForGo ? "To be played after your go:" : "To be played without waiting for a go:"}</b>{" "}
          {someOf(stages, 6)}. Where the same bots meet as before, their results stand.
        </p>
      )}
      {before !== after && (
        <p>{after ? `${isolated(after)} becomes champion.` : `${isolated(before!)} is no longer champion.`}</p>
      )}
    </>
  );
}
