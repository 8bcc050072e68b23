import "../styles/screen.css";
import { useEffect, useMemo } from "preact/hooks";
import { TRAITS } from "../../../shared/tournament/formats/traits.ts";
import { useObservable } from "../app/observable.ts";
import { SoundSwitch } from "../player/sound/sound-switch.tsx";
import { Banner } from "../screen/banner.tsx";
import { FeaturedMatch } from "../screen/featured-match.tsx";
import { JoinLine, PickLine } from "../screen/foot-lines.tsx";
import { LobbyBoard } from "../screen/lobby-board.tsx";
import { PodiumBoard } from "../screen/podium-board.tsx";
import { ReelBoard } from "../screen/reel/reel-board.tsx";
import { ScreenClient, type ScreenData } from "../screen/screen-client.ts";
import type { ScreenItem } from "../screen/screen-scheduler.ts";
import { StagesBoard } from "../screen/stages-board.tsx";
import { WallBoard } from "../screen/wall-board.tsx";
import { TokenForm } from "../ui/forms/token-form.tsx";
import { useIdle } from "../ui/use-idle.ts";
import { useTitle } from "../ui/use-title.ts";

export default function ScreenPage() {
  const client = useMemo(() => new ScreenClient(), []);
  useObservable(client);
  useObservable(client.matches);
  useEffect(() => client.start(), []);
  useEffect(stayAwake, []);
  useTitle("Projector");
  const { idle, stir } = useIdle();
  const { data, error, scheduler } = client;
  if (error?.status === 401 || error?.status === 403) return <Unpaired />;
  // The player says these things itself.
  const holdUp = scheduler.item.kind !== "match" && (error ? "Reconnecting to the server…" : data?.event.pause);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has the browser's own F11.
    <div class="screen" data-idle={idle} onDblClick={toggleFullScreen} onPointerMove={stir} onPointerDown={stir}>
      <div class="screen-tools">
        <SoundSwitch />
      </div>
      {data && (
        <>
          <Banner data={data} />
          <div class="screen-body">
            <CurrentItem key={scheduler.count} data={data} client={client} />
            <Foot data={data} item={scheduler.item} />
          </div>
        </>
      )}
      {holdUp && (
        <p class="screen-notice" role="status">
          {holdUp}
        </p>
      )}
    </div>
  );
}

function CurrentItem({ data, client }: { data: ScreenData; client: ScreenClient }) {
  const { item, turns } = client.scheduler;
  const { event, tournament } = data;
  if (item.kind === "match") return <FeaturedMatch {...{ item, data, client }} />;
  if (item.kind === "wall") return <WallBoard {...{ data, client }} />;
  if (item.kind === "lobby" || !tournament) return <LobbyBoard data={data} />;
  if (item.kind === "stages") return <StagesBoard tournament={tournament} firstTurn={turns} />;
  if (item.kind === "podium") return <PodiumBoard tournament={tournament} hasPicks={event.picks} />;
  return <ReelBoard title={tournament.name} excerpts={client.reel.excerpts} onEnd={() => client.onEnd(item)} />;
}

function Foot({ data: { event, tournament }, item }: { data: ScreenData; item: ScreenItem }) {
  if (item.kind === "lobby" || (item.kind === "match" && (item.match.tournament || item.opening === "premiere")))
    return null;
  const isPickable = event.picks && tournament?.status === "running" && TRAITS[tournament.format].contest !== "solo";
  return item.kind === "stages" && isPickable ? <PickLine event={event} /> : <JoinLine event={event} />;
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
  // An iPhone has no full screen for a page.
  if (!document.fullscreenEnabled) return;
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
