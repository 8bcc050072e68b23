import "../styles/screen-wall.css";
import { counted } from "../../../shared/words.ts";
import { BoardHead } from "./board-head.tsx";
import type { ScreenClient, ScreenData } from "./screen-client.ts";
import { WallTile } from "./wall-tile.tsx";

/** Up to nine live boards. */
export function WallBoard({ data: { event, running }, client }: { data: ScreenData; client: ScreenClient }) {
  const { tiles } = client.scheduler.wall;
  const titles = new Set(tiles.map(({ match }) => match.place?.tournament));
  const isLive = ({ match }: (typeof tiles)[number]) => running.some(({ id }) => id === match.id);
  const columns = Math.ceil(Math.sqrt(tiles.length));
  return (
    <section class="screen-board wall-board">
      <BoardHead title={(titles.size === 1 && [...titles][0]) || event.title}>
        {tiles.some(isLive) ? `${counted(running.length, "match", "matches")} in play` : "Results"}
      </BoardHead>
      <div class="wall" style={{ "--columns": columns, "--rows": Math.ceil(tiles.length / columns) }}>
        {tiles.map(({ match }) => (
          <WallTile key={match.id} match={match} client={client} />
        ))}
      </div>
    </section>
  );
}
