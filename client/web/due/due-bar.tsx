import "../styles/due.css";
import type { ComponentChildren } from "preact";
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
  return <OwnBar game={game} eventGame={event.game} dueAt={event.dueAt} />;
}

function OwnBar({ game, eventGame, dueAt }: { game: string; eventGame: string; dueAt: string }) {
  const handIn = useHandIn(game);
  if (!handIn) return <div class="due-bar" />;
  // The event's own time may be over for all but this entrant.
  return (
    <Bar dueAt={handIn.dueAt ?? dueAt} handIn={handIn}>
      {game !== eventGame && (
        <Status tone="warning">
          This is {game}, but the event's game is {eventGame}.
        </Status>
      )}
    </Bar>
  );
}

function Bar({ dueAt, handIn, children }: { dueAt: string; handIn?: HandInView; children?: ComponentChildren }) {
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
      {children}
    </aside>
  );
}

export function Standing({ handIn, isOpen }: { handIn: HandInView; isOpen: boolean }) {
  const [tone, words] = standingOf(handIn, isOpen);
  return <Status tone={tone}>{words}</Status>;
}
