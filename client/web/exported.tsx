// The player alone: on a match that the page holds, for `replay export` and `replay watch`, or else for `match --open`.
import "./app/no-eval.ts";
import "./styles/base.css";
import { render } from "preact";
import { useRoundInAddress } from "./app/address.ts";
import { SourcePlayer } from "./player/source-player.tsx";
import { openExported } from "./sources/exported.ts";
import { held } from "./sources/held.ts";
import { LocalCommand } from "./sources/local.ts";
import { Workbench } from "./workbench/workbench.tsx";

function ExportedPage() {
  return <SourcePlayer open={openExported} page {...useRoundInAddress()} />;
}

render(held("match") ? <ExportedPage /> : <Workbench command={new LocalCommand()} />, document.body);
