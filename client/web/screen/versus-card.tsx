import "../styles/screen-billing.css";
import type { PathStep, SeatForm } from "../../../shared/event/screen.ts";
import type { MatchView } from "../../../shared/event/views.ts";
import { counted } from "../../../shared/words.ts";
import { useApi } from "../app/use-api.ts";
import { picksAddressOf, shortAddressOf } from "../join/event-address.ts";
import { PickSplit } from "../picks/pick-split.tsx";
import { Contenders } from "../player/versus.tsx";
import { FittedName } from "../ui/fitted-name.tsx";
import { formatPoints, ordinal } from "../ui/format.ts";
import { QrCode } from "../ui/qr-code.tsx";
import type { ScreenData } from "./screen-client.ts";
import { useSeconds } from "./use-seconds.ts";

const VERBS = { won: "beat", drew: "drew with", lost: "lost to" };

type Props = { match: MatchView; title: string; players: string[]; caption: string; data: ScreenData };

/** The projector's versus card: who meets, how they came here, what the room expects, and when play begins. */
export function VersusCard({ match, title, players, caption, data }: Props) {
  const { event, screen, heardAt } = data;
  const { data: form } = useApi<SeatForm[]>(`matches/${match.id}/form`, { live: false });
  const waiting = screen.due.find(({ id, status }) => id === match.id && status === "queued");
  const startsInMs = waiting === screen.due[0] ? screen.startsInMs : null;
  const takesPicks = waiting !== undefined && waiting === screen.due[0] && screen.takesPicks;
  const About = players.length <= 2 ? Path : Brief;
  return (
    <div class="versus-card billing" data-called={waiting !== undefined && !event.pause}>
      <header>
        <p class="quiet" dir="auto">
          {caption && (match.place?.tournament ?? title)}
        </p>
        <h1>{caption || title}</h1>
      </header>
      <Contenders
        players={players}
        about={(seat) => form && <About {...form[seat]!} />}
        between={form && <HeadToHead {...form[0]!.record} />}
      />
      <footer>
        {takesPicks && (
          <div class="pick-here">
            <QrCode text={picksAddressOf(event)} />
            <span>{shortAddressOf(event)}/#/picks</span>
          </div>
        )}
        {event.picks && <PickSplit match={match.id} players={players} />}
        {startsInMs !== null && <StartsIn leftMs={startsInMs} {...{ heardAt, takesPicks }} />}
      </footer>
    </div>
  );
}

function StartsIn({ leftMs, heardAt, takesPicks }: { leftMs: number; heardAt: number; takesPicks: boolean }) {
  const seconds = useSeconds(leftMs, heardAt);
  return (
    <p class="starts-in" role="timer">
      <span class="quiet">{takesPicks ? "Picks close in" : "Starts in"}</span>
      <b>{seconds}</b>
    </p>
  );
}

function HeadToHead({ won, drew, lost }: SeatForm["record"]) {
  if (won + drew + lost === 0) return <p class="head-to-head quiet">First meeting</p>;
  return (
    <p class="head-to-head">
      <b>
        {won}–{lost}
      </b>
      <span class="quiet">head to head</span>
      {drew > 0 && <span class="quiet">{counted(drew, "draw")}</span>}
    </p>
  );
}

const Path = ({ path }: SeatForm) => (
  <ol class="path" aria-label="The path so far">
    {path.map((step) => (
      <li key={step.stage} data-outcome={step.outcome}>
        <span class="quiet">{step.stage}</span>
        {step.rivals.length > 1 ? (
          <span>{placeIn(step)}</span>
        ) : (
          <span>
            {VERBS[step.outcome]} <FittedName name={step.rivals[0]!} />
          </span>
        )}
        <b>{step.rivals.length === 1 && step.points.map(formatPoints).join("–")}</b>
      </li>
    ))}
  </ol>
);

const placeIn = ({ place, rivals }: PathStep) => `${ordinal(place)} of ${rivals.length + 1}`;

/** One line, where many meet: the last step, and the wins and losses against those who are here. */
function Brief({ path, record: { won, lost } }: SeatForm) {
  const last = path.at(-1);
  const facts = [last && `came ${placeIn(last)}`, won + lost > 0 && `${won}–${lost} against these`].filter(Boolean);
  return facts.length > 0 ? <p class="quiet">{facts.join(" · ")}</p> : null;
}
