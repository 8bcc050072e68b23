import "../../styles/by-hand.css";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { MapChoice } from "../../../../shared/match/spec.ts";
import type { Bot } from "../../../sdk/bot.ts";
import { HumanMatch } from "../../by-hand/human-match.ts";
import { HumanSeat } from "../../by-hand/human-seat.tsx";
import { HumanSession } from "../../by-hand/human-session.ts";
import { PageMatch } from "../../by-hand/page-match.ts";
import { Player } from "../../player/player.tsx";
import { SourcePlayer } from "../../player/source-player.tsx";
import type { Renderer } from "../../renderers/renderer.ts";
import type { Kit } from "../kits/kit.ts";
import { playOut } from "./house-match.ts";

type TrialProps = {
  kit: Kit;
  renderer: Renderer;
  map: MapChoice;
  seed: string;
  /** The house bots, which in a match by hand are the person's rivals. */
  bots: { name: string; bot: Bot }[];
};

export function HouseTrial({ kit, renderer, map, seed, bots }: TrialProps) {
  const open = useCallback(async (signal: AbortSignal) => {
    const match = new PageMatch(kit.game, bots, seed, map);
    return { buffer: await playOut(match, renderer, signal), turns: match.turns, file: null };
  }, []);
  return (
    <div class="map-trial">
      <SourcePlayer open={open} premiere />
    </div>
  );
}

export function HandTrial({ kit, renderer, map, seed, bots, onAgain }: TrialProps & { onAgain(): void }) {
  const session = useMemo(() => new HumanSession(new HumanMatch(kit.game, bots[0]!, seed, map), renderer), []);
  const [isReplayed, setReplayed] = useState(false);
  return isReplayed ? (
    <div class="map-trial">
      <Player source={session.source} />
    </div>
  ) : (
    <HumanSeat session={session} onAgain={onAgain} onReplay={() => setReplayed(true)} />
  );
}
