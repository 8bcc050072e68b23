import type { MatchView, TournamentView } from "../../../shared/event/views.ts";
import { useApi } from "../app/use-api.ts";
import { seriesBefore } from "../tournament/series.ts";

/** A league lists one stage at a time, and a match names its stage only by its title. */
export function useSeries({ id, tournament, place }: MatchView): number[] | undefined {
  const path = `tournaments/${tournament}?stage=`;
  const { data: current } = useApi<TournamentView>(tournament ? `${path}current` : null);
  const stage = current?.stages.findIndex(({ title }) => title === place?.stage) ?? -1;
  const { data: own } = useApi<TournamentView>(stage < 0 ? null : `${path}${stage}`);
  return own && seriesBefore(id, own);
}
