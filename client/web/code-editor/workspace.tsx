import { useLayoutEffect, useState } from "preact/hooks";
import { LANGUAGES, type LanguageName } from "../../../shared/code/languages.ts";
import type { StarterView } from "../../../shared/event/starters.ts";
import type { EventView, GameView } from "../../../shared/event/views.ts";
import { useMe } from "../app/me.ts";
import { useObservable } from "../app/observable.ts";
import { languagesOf } from "../join/languages.ts";
import { RivalPicker } from "../ui/forms/rival-picker.tsx";
import { Icon } from "../ui/icon.tsx";
import { type BotStatus, Status } from "../ui/status.tsx";
import { useCodeView } from "./code/use-code-view.ts";
import { CodePane } from "./code-pane.tsx";
import { fingerprintOf } from "./draft/digest.ts";
import type { Draft } from "./draft/draft.ts";
import type { Stray } from "./draft/strays.ts";
import { UploadDialog } from "./files/dialogs.tsx";
import { startOf } from "./files/files.ts";
import { useChanges } from "./files/use-changes.ts";
import { useDrops } from "./files/use-drops.ts";
import { hintsOf } from "./hints.tsx";
import { LanguagePicker } from "./language-picker.tsx";
import { starterOf } from "./open-draft.ts";
import type { ListedProblem } from "./problems.ts";
import { Report } from "./report.tsx";
import { SidePanel } from "./side-panel.tsx";
import { StrayDrafts } from "./stray-drafts.tsx";
import { useAttempts } from "./use-attempts.ts";
import { PLAY_KEY, usePlayKey } from "./use-play-key.ts";
import { Versions } from "./versions.tsx";

type Props = { event: EventView; game: GameView; draft: Draft; strays: Stray[]; starters: StarterView[] };

/** The code and its tools, with the match and the rules beside them. */
export function Workspace({ event, game, draft, starters, ...found }: Props) {
  useObservable(draft.records);
  const { files, submitted } = draft;
  const { language } = startOf(files);
  const taken = languagesOf(event);
  const attempts = useAttempts(game.name, draft, taken);
  const { trial, last, problems } = attempts;
  const editing = useCodeView(game.name, draft, problems);
  const changes = useChanges(draft);
  const bot = useMe()?.bots?.find((bot) => bot.game === game.name);
  const [strays, setStrays] = useState(found.strays);
  const [rival, setRival] = useState(game.bots[0] ?? "");
  const [dialog, setDialog] = useState<"versions" | "upload">();
  const close = () => setDialog(undefined);
  const [asked, setAsked] = useState<{ round: number }>();
  useLayoutEffect(() => setAsked(undefined), [trial]);

  useLayoutEffect(() => void (last && changes.dismiss()), [last?.files]);

  const play = () => attempts.play(rival);
  usePlayKey(play);
  const isDropping = useDrops((picked) => {
    close();
    changes.upload(picked);
  });
  const hasStarter = (one: LanguageName | undefined) => starters.some((starter) => starter.language === one);
  async function pick(picked: LanguageName) {
    if (picked === "wasm") return setDialog("upload");
    changes.open(`the ${LANGUAGES[picked].title} starter`, await starterOf(starters, picked), true);
  }
  function show(problem: ListedProblem) {
    if (problem.file && files.has(problem.file)) editing.show(problem.file, problem);
    if (problem.round !== undefined) setAsked({ round: problem.round });
  }
  function submit() {
    const replaces = bot?.kind === "remote" && bot.ready;
    if (!replaces || confirm("This takes the place of the bot on your laptop. Submit it?")) attempts.submit();
  }
  const version = submitted?.fingerprint === fingerprintOf(files) ? submitted.version : undefined;
  const isPlaying = version !== undefined && bot?.version === version;
  const standing = [version ? `version ${version}` : "not submitted", bot && !isPlaying && whatElsePlays(bot)];

  return (
    <div class="workspace" data-dropping={isDropping}>
      <div class="row draft-tools">
        <button
          type="button"
          class="primary"
          aria-label="Play"
          title={PLAY_KEY}
          aria-busy={!!last?.busy}
          onClick={play}
        >
          <Icon name="play" /> Play <kbd>{PLAY_KEY}</kbd>
        </button>
        <RivalPicker bots={game.bots} value={rival} onChange={setRival} />
        <button type="button" disabled={isPlaying} onClick={submit}>
          Submit
        </button>
        <span class="spacer" />
        <LanguagePicker
          choices={taken.filter((one) => one === "wasm" || hasStarter(one))}
          value={language}
          onPick={(picked) => pick(picked).catch(changes.fail)}
        />
        <button type="button" onClick={() => setDialog("versions")}>
          Versions
        </button>
      </div>
      <CodePane
        {...{ draft, editing, changes, problems }}
        status={<Status tone={isPlaying ? "good" : "warning"}>{standing.filter(Boolean).join("; ")}</Status>}
        onUpload={() => setDialog("upload")}
      >
        <Report attempts={attempts} draft={draft} bot={bot} hasStrays={strays.length > 0} onProblem={show} />
      </CodePane>
      <SidePanel
        game={game.name}
        hints={hintsOf(language ?? "typescript", files, event)}
        trial={trial}
        asked={asked}
        onRound={(round) => setAsked({ round })}
      />
      {dialog === "upload" && <UploadDialog onPick={changes.upload} onClose={close} />}
      {dialog === "versions" && (
        <Versions
          {...{ draft, changes }}
          game={game.name}
          starter={() => starterOf(starters, hasStarter(language) ? language! : "typescript")}
          bot={bot}
          onClose={close}
        >
          <StrayDrafts
            {...{ strays, draft, changes }}
            onTaken={(taken) => {
              setStrays(strays.filter((stray) => stray !== taken));
              close();
            }}
          />
        </Versions>
      )}
    </div>
  );
}

function whatElsePlays({ kind, ready, version }: BotStatus): string {
  if (!ready) return "nothing plays";
  return `${{ submitted: `v${version}`, remote: "your laptop", hosted: "the organiser's copy" }[kind]} plays`;
}
