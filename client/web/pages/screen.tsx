import "../styles/screen.css";
import { useEffect, useMemo } from "preact/hooks";
import { useObservable } from "../app/observable.ts";
import { FeaturedMatch } from "../screen/featured-match.tsx";
import { JoinLine } from "../screen/joining.tsx";
import { LobbyBoard } from "../screen/lobby-board.tsx";
import { PodiumBoard } from "../screen/podium-board.tsx";
import { ScreenClient, type ScreenData } from "../screen/screen-client.ts";
import { StagesBoard } from "../screen/stages-board.tsx";
import { useTitle } from "../ui/title.ts";
import { TokenForm } from "../ui/token-form.tsx";

export default function ScreenPage() {
  const client = useMemo(() => new ScreenClient(), []);
  useObservable(client);
  useEffect(() => client.start(), []);
  useEffect(stayAwake, []);
  useTitle("Projector");
  const { data, error, scheduler } = client;
  if (error?.status === 401 || error?.status === 403) return <Unpaired />;
  // The player says these things itself.
  const holdUp = scheduler.item.kind !== "match" && (error ? "Reconnecting to the server…" : data?.event.pause);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has the browser's own F11.
    <div class="screen" onDblClick={toggleFullScreen}>
      {data && <CurrentItem data={data} client={client} />}
      {holdUp && (
        <p class="screen-notice" role="status">
          {holdUp}
        </p>
      )}
    </div>
  );
}

function CurrentItem({ data, client }: { data: ScreenData; client: ScreenClient }) {
  const { item, matches } = client.scheduler;
  const { event, tournament } = data;
  if (item.kind === "match") {
    const { match, premiere } = item;
    return (
      <>
        <FeaturedMatch key={match.id} {...{ match, premiere, client }} />
        {!match.tournament && !premiere && <JoinLine event={event} />}
      </>
    );
  }
  if (item.kind === "lobby" || !tournament) return <LobbyBoard data={data} />;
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
