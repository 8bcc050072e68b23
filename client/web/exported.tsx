// The page that `replay export` writes and `replay watch` shows: the player alone, on a match that the page holds.
import "./styles/base.css";
import { render } from "preact";
import { useRoundInAddress } from "./app/address.ts";
import { ShowPlayer } from "./player/show-player.tsx";
import { openExported } from "./sources/exported.ts";

function ExportedPage() {
  return <ShowPlayer open={openExported} page {...useRoundInAddress()} />;
}

render(<ExportedPage />, document.body);
