// The player alone: on a match that the page holds, for `replay export` and `replay watch`, or else for `match --open`.
import "./sources/no-eval.ts";
import "./styles/base.css";
import { render } from "preact";
import { messageOf } from "../../shared/errors.ts";
import { useRoundInAddress } from "./app/address.ts";
import { loadRenderer } from "./player/match-source.ts";
import { SourcePlayer } from "./player/source-player.tsx";
import { openExported } from "./sources/exported.ts";
import { held } from "./sources/held.ts";
import { LocalCommand } from "./sources/local.ts";
import { Notice } from "./ui/notice.tsx";
import { Workbench } from "./workbench/workbench.tsx";

function ExportedPage() {
  return <SourcePlayer open={openExported} page {...useRoundInAddress()} />;
}

if (held("match")) render(<ExportedPage />, document.body);
else {
  loadRenderer(held("renderer")).then(
    (renderer) => render(<Workbench command={new LocalCommand(renderer)} />, document.body),
    (error) => render(<Notice>{messageOf(error)}</Notice>, document.body),
  );
}
