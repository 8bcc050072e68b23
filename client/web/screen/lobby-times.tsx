import "../styles/due.css";
import { useNews } from "../app/news.ts";
import { Countdown, Moment, useMsUntil } from "../due/countdown.tsx";
import { isolated } from "../ui/format.ts";

/** The due date and the next tournament, while they are ahead. */
export function LobbyTimes() {
  const { event, upcoming: [next] = [] } = useNews().news ?? {};
  return (
    <div class="lobby-times">
      {event?.dueAt && <Ahead what="Hand-ins are due" at={event.dueAt} />}
      {next && <Ahead what={`${isolated(next.name)} starts`} at={next.startAt} />}
    </div>
  );
}

function Ahead({ what, at }: { what: string; at: string }) {
  if ((useMsUntil(at) ?? 0) <= 0) return null;
  return (
    <p>
      {what} <Countdown to={at} /> <Moment at={at} />
    </p>
  );
}
