import "../styles/by-hand.css";
import { useMemo, useState } from "preact/hooks";
import type { EventView } from "../../../shared/event/views.ts";
import type { PageProps } from "../app/address.ts";
import { useApi } from "../app/use-api.ts";
import { useLoaded } from "../app/use-loaded.ts";
import { HumanMatch, MY_SEAT } from "../by-hand/human-match.ts";
import { HumanSeat } from "../by-hand/human-seat.tsx";
import { HumanSession } from "../by-hand/human-session.ts";
import { loadPlayable, type Playable } from "../by-hand/playable.ts";
import { Player } from "../player/player.tsx";
import { GameTabs } from "../ui/game-tabs.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { RivalPicker } from "../ui/rival-picker.tsx";
import { RulesButton } from "../ui/rules.tsx";

const newSeed = () => Math.random().toString(36).slice(2);

export default function PlayPage({ query }: PageProps) {
  const { data: playable = [], error } = useLoaded(loadPlayable, []);
  const event = useApi<EventView>("event", { live: false });
  const wanted = query.get("game") ?? event.data?.game;
  const chosen = playable.find(({ game }) => game.name === wanted) ?? (query.has("game") ? undefined : playable[0]);
  if (chosen && (wanted || event.error)) {
    const key = `${chosen.game.name} ${query.get("seed")}`;
    return <Play key={key} playable={playable} chosen={chosen} firstSeed={query.get("seed")} />;
  }
  return (
    <Layout title="Play it yourself" actions={<GameTabs games={playable.map(({ game }) => game)} current="" />}>
      <Notice>{error}</Notice>
      {playable.length > 0 && !chosen && <p class="empty">That game is for bots alone. Try one of those above.</p>}
    </Layout>
  );
}

type Props = { playable: Playable[]; chosen: Playable; firstSeed: string | null };

function Play({ playable, chosen: { game, bots, renderer, controls }, firstSeed }: Props) {
  const [rival, setRival] = useState(Object.keys(bots)[0]!);
  const [seed, setSeed] = useState(() => firstSeed ?? newSeed());
  const session = useMemo(
    () => new HumanSession(new HumanMatch(game, { name: rival, bot: bots[rival]! }, seed), renderer),
    [rival, seed],
  );
  const [replayed, setReplayed] = useState<HumanSession>();
  const again = () => setSeed(newSeed());
  function chooseRival(bot: string) {
    setRival(bot);
    // Otherwise the arrow keys would go on choosing.
    (document.activeElement as HTMLElement).blur();
  }
  const actions = (
    <>
      <GameTabs games={playable.map(({ game }) => game)} current={game.name} />
      <div class="row by-hand-tools">
        <RivalPicker bots={Object.keys(bots)} value={rival} onChange={chooseRival} />
        <button type="button" onClick={again}>
          New match
        </button>
        <RulesButton game={game.name} />
      </div>
    </>
  );
  return (
    <Layout title="Play it yourself" actions={actions} fills>
      {replayed === session ? (
        <div class="by-hand-replay">
          <Player source={{ buffer: session.buffer, turns: session.match.turns, mySeat: MY_SEAT, file: null }} />
        </div>
      ) : (
        <HumanSeat
          key={`${rival} ${seed}`}
          {...{ session, controls }}
          onAgain={again}
          onReplay={() => setReplayed(session)}
        />
      )}
    </Layout>
  );
}
