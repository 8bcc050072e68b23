import { newSeed } from "../by-hand/new-seed.ts";
import "../styles/by-hand.css";
import { useMemo, useState } from "preact/hooks";
import { messageOf } from "../../../shared/errors.ts";
import type { EventView, GameView } from "../../../shared/event/views.ts";
import type { PageProps } from "../app/address.ts";
import { useApi } from "../app/use-api.ts";
import { useLoaded } from "../app/use-loaded.ts";
import { HumanSeat } from "../by-hand/human-seat.tsx";
import { HumanSession } from "../by-hand/human-session.ts";
import { loadPlayable, type Playable } from "../by-hand/playable.ts";
import { matchAgainst, rivalsOf } from "../by-hand/rivals.ts";
import { Player } from "../player/player.tsx";
import { ordinal } from "../ui/format.ts";
import { RivalPicker } from "../ui/forms/rival-picker.tsx";
import { GameTabs } from "../ui/game-tabs.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { RulesButton } from "../ui/rules.tsx";

export default function PlayPage({ query }: PageProps) {
  const all = useApi<GameView[]>("games", { live: false });
  const event = useApi<EventView>("event", { live: false });
  const games = all.data?.filter(({ byHand }) => byHand) ?? [];
  const wanted = query.get("game") ?? event.data?.game;
  const isFree = !query.has("game") && (wanted || event.error);
  const chosen = games.find(({ name }) => name === wanted) ?? (isFree ? games[0] : undefined);
  const { data: playable, error } = useLoaded(async () => chosen && loadPlayable(chosen), [chosen?.name]);
  if (playable && playable.game.name === chosen?.name) {
    const key = `${chosen.name} ${query.get("seed")}`;
    return <Play key={key} games={games} playable={playable} firstSeed={query.get("seed")} />;
  }
  const isHere = all.data?.some(({ name }) => name === wanted);
  return (
    <Layout title="Play it yourself" actions={<GameTabs games={games} current={chosen?.name ?? ""} />}>
      <Notice>{error ?? all.error?.message}</Notice>
      {all.data && query.has("game") && !chosen && (
        <p class="empty">
          {isHere ? "That game is for bots alone." : "This server does not have that game."} Try one of those above.
        </p>
      )}
    </Layout>
  );
}

type Props = { games: GameView[]; playable: Playable; firstSeed: string | null };

function Play({ games, playable, firstSeed }: Props) {
  const { game, renderer } = playable;
  const rivals = rivalsOf(playable);
  const [rival, setRival] = useState(rivals[0]!);
  const [seat, setSeat] = useState(0);
  const [seed, setSeed] = useState(() => firstSeed ?? newSeed());
  const { session, failure } = useMemo(() => {
    try {
      return { session: new HumanSession(matchAgainst(playable, rival, seed, seat), renderer) };
    } catch (error) {
      return { failure: `The match could not start: ${messageOf(error)}` };
    }
  }, [rival, seed, seat]);
  const [replayed, setReplayed] = useState<HumanSession>();
  const again = () => setSeed(newSeed());
  function chooseRival(bot: string) {
    setRival(bot);
    // Otherwise the arrow keys would go on choosing.
    (document.activeElement as HTMLElement).blur();
  }
  const actions = (
    <>
      <GameTabs games={games} current={game.name} />
      <div class="row by-hand-tools">
        <RivalPicker bots={rivals} value={rival} onChange={chooseRival} />
        {game.toMove && game.seats.usual > 1 && (
          <select aria-label="Your seat" value={seat} onChange={(event) => setSeat(Number(event.currentTarget.value))}>
            {Array.from({ length: game.seats.usual }, (_, at) => (
              <option key={at} value={at}>
                {ordinal(at + 1)} seat
              </option>
            ))}
          </select>
        )}
        <button type="button" onClick={again}>
          New match
        </button>
        <RulesButton game={game.name} />
      </div>
    </>
  );
  return (
    <Layout title="Play it yourself" actions={actions} fills>
      {!session ? (
        <Notice>{failure}</Notice>
      ) : replayed === session ? (
        <div class="by-hand-replay">
          <Player source={session.source} />
        </div>
      ) : (
        <HumanSeat
          key={`${rival} ${seed} ${seat}`}
          session={session}
          onAgain={again}
          onReplay={() => setReplayed(session)}
        />
      )}
    </Layout>
  );
}
