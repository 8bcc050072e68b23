// The page that `replay export` writes and `replay watch` shows: the player alone, on a match that the page holds.
import "./sources/no-eval.ts";
import "./styles/base.css";
import { render } from "preact";
import { useRoundInAddress } from "./app/address.ts";
import { SourcePlayer } from "./player/source-player.tsx";
import { openExported } from "./sources/exported.ts";

function ExportedPage() {
  return <SourcePlayer open={openExported} page {...useRoundInAddress()} />;
}

render(<ExportedPage />, document.body);
