import "../styles/due.css";
import type { HandInView } from "../../../shared/event/hand-ins.ts";
import { useAddress } from "../app/address.ts";
import { useMe } from "../app/me.ts";
import { useNews } from "../app/news.ts";
import { Status } from "../ui/status.tsx";
import { Countdown, Moment, useMsUntil } from "./countdown.tsx";
import { useHandIn } from "./use-hand-in.ts";
import { standingOf } from "./words.ts";

const SOON_MS = 3_600_000;

/** The event's due date, if it has one. An entrant sees its own, and which of its versions counts. */
export function DueBar() {
  const [me, event, { path, query }] = [useMe(), useNews().news?.event, useAddress()];
  if (!event?.dueAt || !me) return null;
  if (me.role !== "entrant") return <Bar dueAt={event.dueAt} />;
  const game = (["/editor", "/join"].includes(path) && query.get("game")) || event.game;
  return <OwnBar game={game} dueAt={event.dueAt} />;
}

function OwnBar({ game, dueAt }: { game: string; dueAt: string }) {
  const handIn = useHandIn(game);
  // The event's own time may be over for all but this entrant.
  return handIn ? <Bar dueAt={handIn.dueAt ?? dueAt} handIn={handIn} /> : <div class="due-bar" />;
}

function Bar({ dueAt, handIn }: { dueAt: string; handIn?: HandInView }) {
  const leftMs = useMsUntil(dueAt);
  if (leftMs === undefined) return <div class="due-bar" />;
  const isOpen = leftMs > 0;
  const [open, closed] =
    handIn?.extension === dueAt
      ? ["Your extension ends", "Your extension ended"]
      : ["Hand-ins are due", "Hand-ins closed"];
  return (
    <aside class="due-bar" aria-label="Due date" data-soon={isOpen && leftMs < SOON_MS}>
      <p>
        {isOpen ? open : closed} <Countdown to={dueAt} />
        <span class="quiet">
          {isOpen && ", "}on <Moment at={dueAt} zone="long" />
        </span>
      </p>
      {handIn && <Standing handIn={handIn} isOpen={isOpen} />}
    </aside>
  );
}

export function Standing({ handIn, isOpen }: { handIn: HandInView; isOpen: boolean }) {
  const [tone, words] = standingOf(handIn, isOpen);
  return <Status tone={tone}>{words}</Status>;
}
