import "../styles/screen.css";
import { useEffect, useMemo } from "preact/hooks";
import { useSignal } from "../app/signal.ts";
import { Feature } from "../screen/feature.tsx";
import { JoinLine } from "../screen/joining.tsx";
import { LobbyBoard } from "../screen/lobby-board.tsx";
import { PodiumBoard } from "../screen/podium-board.tsx";
import { Projection, type Room } from "../screen/projection.ts";
import { StagesBoard } from "../screen/stages-board.tsx";
import { useTitle } from "../ui/title.ts";
import { TokenForm } from "../ui/token-form.tsx";

export default function ScreenPage() {
  const projection = useMemo(() => new Projection(), []);
  useSignal(projection);
  useEffect(() => projection.start(), []);
  useEffect(stayAwake, []);
  useTitle("Projector");
  const { room, error, programme } = projection;
  if (error?.status === 401 || error?.status === 403) return <Unpaired />;
  // The player says these things itself.
  const holdUp = programme.item.kind !== "match" && (error ? "Reconnecting to the server…" : room?.event.pause);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has the browser's own F11.
    <div class="screen" onDblClick={toggleFullScreen}>
      {room && <Showing room={room} projection={projection} />}
      {holdUp && (
        <p class="screen-notice" role="status">
          {holdUp}
        </p>
      )}
    </div>
  );
}

function Showing({ room, projection }: { room: Room; projection: Projection }) {
  const { item, matches } = projection.programme;
  const { event, tournament } = room;
  if (item.kind === "match") {
    const { match, premiere } = item;
    return (
      <>
        <Feature key={match.id} {...{ match, premiere, projection }} />
        {!match.tournament && !premiere && <JoinLine event={event} />}
      </>
    );
  }
  if (item.kind === "lobby" || !tournament) return <LobbyBoard room={room} />;
  return (
    <>
      {item.kind === "podium" ? (
        <PodiumBoard tournament={tournament} />
      ) : (
        <StagesBoard tournament={tournament} firstTurn={matches} />
      )}
      <JoinLine event={event} />
    </>
  );
}

const Unpaired = () => (
  <main class="unpaired stack">
    <h1>Pair this screen</h1>
    <p>
      Open the projector's link in this browser. It is in the organiser's <a href="#/console">console</a>, and in the
      terminal where the server started. Its token can only watch.
    </p>
    <TokenForm label="The projector's token or link" verb="Pair" roles={["screen", "organiser"]} />
  </main>
);

function toggleFullScreen(): void {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

/** Browsers offer the lock only at localhost or over https, and drop it whenever the tab is hidden. */
function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const ask = () => {
    lock = navigator.wakeLock?.request().catch(() => undefined);
  };
  ask();
  document.addEventListener("visibilitychange", ask);
  return () => {
    document.removeEventListener("visibilitychange", ask);
    lock?.then((held) => held?.release());
  };
}
