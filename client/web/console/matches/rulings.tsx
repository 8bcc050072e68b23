import { formatMoment, inOwnZone } from "../../../../shared/event/moment.ts";
import { MATCH_RULINGS, type RulingView } from "../../../../shared/event/views.ts";
import { useApi } from "../../app/use-api.ts";
import { someOf } from "../../ui/format.ts";
import { occasionOf, winnerWords } from "../../ui/match-words.ts";
import type { ConsoleData } from "../console-data.ts";

const DEEDS: Record<RulingView["kind"], string> = {
  void: "Voided",
  replay: "Replayed",
  overturn: "Overturned",
  undo: "Undone",
  cancel: "Cancelled",
  upgrade: "New rules",
  rename: "Renamed",
  remove: "Removed",
  reissue: "New token",
  extension: "Extension",
  "due-date": "Due date",
};

const MatchLink = ({ subject, match }: RulingView) =>
  match ? (
    <div class="ruled">
      <a href={`#/matches/${subject}`}>{someOf(match.players, 3)}</a>
      <small>{occasionOf(match)}</small>
    </div>
  ) : (
    <span class="quiet">a match that has been erased</span>
  );

export function Rulings({ tournaments }: ConsoleData) {
  const { data: rulings } = useApi<RulingView[]>("rulings");
  if (!rulings) return null;
  if (rulings.length === 0) return <p class="empty">No ruling has been made. Matches are ruled on under Matches.</p>;
  function subjectOf(ruling: RulingView) {
    const { kind, subject } = ruling;
    if (MATCH_RULINGS.some((one) => one === kind)) return <MatchLink {...ruling} />;
    if (kind !== "cancel" && kind !== "upgrade") return <bdi>{subject}</bdi>;
    return <a href={`#/tournaments/${subject}`}>{tournaments.find(({ id }) => id === subject)?.name}</a>;
  }
  return (
    <section class="panel scroll" aria-label="Rulings">
      <table class="listing rulings">
        <thead>
          <tr>
            <th>Time</th>
            <th>Ruling</th>
            <th>On</th>
            <th>Result</th>
            <th class="rest">Reason</th>
          </tr>
        </thead>
        <tbody>
          {rulings.map((ruling, at) => (
            <tr key={at}>
              <td class="quiet">{formatMoment(ruling.at)}</td>
              <td>{DEEDS[ruling.kind]}</td>
              <td>{subjectOf(ruling)}</td>
              <td>{ruling.winner !== undefined && winnerWords(ruling.winner)}</td>
              <td class="rest">{inOwnZone(ruling.reason)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
