import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { EntrantView, GameView } from "../../../shared/event/views.ts";
import { save } from "../app/api.ts";
import { useObservable } from "../app/observable.ts";
import { useApi } from "../app/use-api.ts";
import { Icon } from "../ui/icon.tsx";
import { Notice } from "../ui/notice.tsx";
import { RivalPicker } from "../ui/rival-picker.tsx";
import { Status } from "../ui/status.tsx";
import type { Draft } from "./draft.ts";
import type { Problem } from "./problems.ts";
import { Report } from "./report.tsx";
import { SidePanel } from "./side-panel.tsx";
import type { Version } from "./sources.ts";
import { useCodeView } from "./use-code-view.ts";
import { useWorkshop } from "./use-workshop.ts";
import { Versions } from "./versions.tsx";

const PLAY_KEY = /Mac/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl+Enter";

type Props = { game: GameView; draft: Draft; latest: Version | undefined };

/** The code and its tools, with the match and the rules beside them. */
export function Workspace({ game, draft, latest: opened }: Props) {
  useObservable(draft);
  const workshop = useWorkshop(game.name, draft, opened);
  const { trial, latest, last, problems } = workshop;
  const { host, jumpTo } = useCodeView(draft, problems);
  const bot = useApi<EntrantView>("me").data?.bots?.find((bot) => bot.game === game.name);
  const [rival, setRival] = useState(game.bots[0] ?? "");
  const [isListing, setListing] = useState(false);
  const [asked, setAsked] = useState<{ round: number }>();
  useLayoutEffect(() => setAsked(undefined), [trial]);

  const play = () => workshop.play(rival);
  usePlayKey(play);
  function show(problem: Problem) {
    if (problem.line !== undefined) jumpTo(problem);
    if (problem.round !== undefined) setAsked({ round: problem.round });
  }
  function submit() {
    const replaces = bot?.kind === "remote" && bot.ready;
    if (!replaces || confirm("This takes the place of the bot on your laptop. Submit it?")) workshop.submit();
  }
  const isPlaying = latest !== undefined && bot?.version === latest.version && latest.source === draft.source;

  return (
    <div class="workspace">
      <div class="row tools">
        <button type="button" class="primary" aria-label="Play" aria-busy={last?.busy} onClick={play}>
          <Icon name="play" /> Play <kbd>{PLAY_KEY}</kbd>
        </button>
        <RivalPicker bots={game.bots} value={rival} onChange={setRival} />
        <button type="button" disabled={isPlaying} onClick={submit}>
          Submit
        </button>
        <span class="spacer" />
        <button type="button" onClick={() => setListing(true)}>
          Versions
        </button>
        <button type="button" onClick={() => save(new Blob([draft.source]), "bot.ts")}>
          Download
        </button>
      </div>
      <div class="code-pane">
        <p class="code-pane-head">
          <code>bot.ts</code>
          <Status tone={isPlaying ? "good" : "warning"}>
            {isPlaying
              ? `version ${bot.version}`
              : `not submitted${bot?.version ? `; version ${bot.version} plays` : ""}`}
          </Status>
        </p>
        <Notice>{draft.trouble}</Notice>
        <div class="code" ref={host} />
        <Report workshop={workshop} bot={bot} onProblem={show} />
      </div>
      <SidePanel game={game.name} trial={trial} asked={asked} onRound={(round) => setAsked({ round })} />
      {isListing && (
        <Versions
          game={game.name}
          draft={draft}
          submitted={latest?.source}
          playing={bot?.version}
          onClose={() => setListing(false)}
        />
      )}
    </div>
  );
}

/** Ctrl+S plays too, where the browser would offer to save the page. */
function usePlayKey(play: () => void): void {
  const latest = useRef(play);
  latest.current = play;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
      event.preventDefault();
      if (!event.repeat) latest.current();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
