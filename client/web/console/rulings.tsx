import type { MatchView, RulingView } from "../../../shared/event/views.ts";
import { useApi } from "../app/use-api.ts";
import { formatClock, someOf } from "../ui/format.ts";
import type { ConsoleData } from "./console-data.ts";

const DEEDS: Record<RulingView["kind"], string> = {
  void: "Voided",
  replay: "Replayed",
  overturn: "Overturned",
  cancel: "Cancelled",
  upgrade: "New rules",
  rename: "Renamed",
  remove: "Removed",
  reissue: "New token",
};

function MatchLink({ id }: { id: string }) {
  const { data: match } = useApi<MatchView>(`matches/${id}`, { live: false });
  return <a href={`#/matches/${id}`}>{match ? someOf(match.players, 3) : "a match"}</a>;
}

export function Rulings({ tournaments }: ConsoleData) {
  const { data: rulings } = useApi<RulingView[]>("rulings");
  if (!rulings) return null;
  if (rulings.length === 0) return <p class="empty">No ruling has been made. Matches are ruled on under Matches.</p>;
  function subjectOf({ kind, subject }: RulingView) {
    if (kind === "rename" || kind === "remove" || kind === "reissue") return <bdi>{subject}</bdi>;
    if (kind !== "cancel" && kind !== "upgrade") return <MatchLink id={subject} />;
    return <a href={`#/tournaments/${subject}`}>{tournaments.find(({ id }) => id === subject)?.name}</a>;
  }
  return (
    <section class="panel scroll" aria-label="Rulings">
      <table class="listing">
        <thead>
          <tr>
            <th>Time</th>
            <th>Ruling</th>
            <th>On</th>
            <th class="rest">Reason</th>
          </tr>
        </thead>
        <tbody>
          {rulings
            .toSorted((a, b) => b.at.localeCompare(a.at))
            .map((ruling, at) => (
              <tr key={at}>
                <td class="quiet">{formatClock(ruling.at)}</td>
                <td>{DEEDS[ruling.kind]}</td>
                <td>{subjectOf(ruling)}</td>
                <td class="rest">{ruling.reason}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}
