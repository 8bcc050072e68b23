import { useEffect } from "preact/hooks";
import type { TournamentView } from "../../../shared/event/views.ts";
import { useObservable } from "../app/observable.ts";
import { useApi } from "../app/use-api.ts";
import { shortAddressOf } from "../join/event-address.ts";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import { Player } from "../player/player.tsx";
import { leaderOf } from "../player/standings.ts";
import { captionOf } from "../tournament/words.ts";
import { Notice } from "../ui/notice.tsx";
import { SeatName } from "../ui/seat-shape.tsx";
import type { ScreenClient, ScreenData } from "./screen-client.ts";
import type { MatchItem } from "./screen-scheduler.ts";
import { VersusCard } from "./versus-card.tsx";

const CAPTIONS = { exhibition: "House bots", practice: "Practice", ladder: "Ladder", tournament: "", organiser: "" };

type Props = { item: MatchItem; data: ScreenData; client: ScreenClient };

/** The match that is on. Nothing beside it tells of this match's result or a later one's. */
export function FeaturedMatch({ item, data, client }: Props) {
  const { match, opening } = item;
  const { source, failure } = client.matches.get(match.id);
  const path = match.tournament ? `tournaments/${match.tournament}` : null;
  const { data: tournament } = useApi<TournamentView>(path, { live: false });
  useEffect(() => void (failure && client.onEnd(item)), [failure]);
  if (!source) return <div class="feature">{failure && <Notice>{failure}</Notice>}</div>;

  const caption = tournament ? captionOf(match.id, tournament) : (match.place?.stage ?? CAPTIONS[match.purpose]);
  const { title, players } = source.buffer.header;
  const { isLeaving, isParting } = client.scheduler;
  return (
    <div class="feature">
      <Player
        source={source}
        unattended
        premiere={opening === "premiere"}
        midway={opening === "midway"}
        hurried={isLeaving}
        caption={caption}
        intro={<VersusCard {...{ match, title, players, caption, data }} />}
        onRound={(round) => client.onRound(item, round)}
        onEnd={() => client.onEnd(item)}
      />
      {isParting && <Parting buffer={source.buffer} address={shortAddressOf(data.event)} />}
    </div>
  );
}

/** How a match stands when the projector has to leave it. */
function Parting({ buffer, address }: { buffer: FrameBuffer; address: string }) {
  useObservable(buffer);
  const frame = buffer.newest;
  if (!frame) return null;
  const seat = leaderOf(frame);
  return (
    <div class="parting" role="status">
      <p>
        {seat !== undefined && <SeatName seat={seat} name={buffer.header.players[seat]!} />}
        <span>{seat !== undefined ? "leads" : frame.standings.length > 1 ? "Level so far" : "Play goes on"}</span>
      </p>
      <p class="quiet">
        Round {frame.round} of {buffer.header.roundLimit}. Follow the rest at {address}
      </p>
    </div>
  );
}
