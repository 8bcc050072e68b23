import type { ComponentChildren } from "preact";
import { LANGUAGES } from "../../../shared/code/languages.ts";
import type { SubmissionView } from "../../../shared/event/views.ts";
import { counted } from "../../../shared/words.ts";
import { useAction } from "../app/use-action.ts";
import { useApi } from "../app/use-api.ts";
import { useHandIn } from "../due/use-hand-in.ts";
import { VersionTag } from "../due/version-tag.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { formatSize } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";
import { type BotStatus, whatPlays } from "../ui/status.tsx";
import type { Draft, SetAside } from "./draft/draft.ts";
import type { Files } from "./files/files.ts";
import type { Changes } from "./files/use-changes.ts";
import { versionOf } from "./open-draft.ts";

const when = (at: string) => new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

const contentsOf = ({ entry, count, size }: SetAside) =>
  [entry, count > 1 && counted(count, "file"), formatSize(size)].filter(Boolean).join(", ");

type Props = {
  game: string;
  draft: Draft;
  changes: Changes;
  starter: () => Promise<Files>;
  bot: BotStatus | undefined;
  /** Rows to put first. */
  children: ComponentChildren;
  onClose(): void;
};

/** All that can be opened in place of the draft. */
export function Versions({ game, draft, changes, starter, bot, children, onClose }: Props) {
  const { data: versions = [], error } = useApi<SubmissionView[]>(`me/${game}/versions`);
  const handIn = useHandIn(game);
  const action = useAction();
  const opener = (name: string, load: () => Promise<Files>) => {
    async function open() {
      changes.open(name, await load(), true);
      onClose();
    }
    return (
      <button type="button" aria-label={`Open ${name}`} onClick={() => action.busy || action.run(open)}>
        Open
      </button>
    );
  };
  return (
    <Dialog title="Versions" onClose={onClose}>
      {bot && <p>{whatPlays(bot)}</p>}
      <p class="quiet">If you open one, what you have typed is set aside here.</p>
      <Notice>{action.error || error?.message}</Notice>
      <ul class="versions">
        {children}
        {draft.setAside.map((aside) => (
          <li key={aside.fingerprint}>
            <p>
              <b>Draft set aside</b>{" "}
              <span class="quiet">
                {when(aside.at)} · {contentsOf(aside)}
              </span>
            </p>
            <button type="button" class="danger" onClick={() => confirm("Remove it for good?") && draft.remove(aside)}>
              Remove
            </button>
            {opener("the draft set aside", () => draft.filesOf(aside))}
          </li>
        ))}
        {versions.map(({ version, at, language, bytes }) => (
          <li key={version}>
            <p>
              <b>Version {version}</b>{" "}
              <span class="quiet">
                {when(at)} · {LANGUAGES[language].title}, {formatSize(bytes)} ·{" "}
                <a href={`#/results?game=${game}&version=${version}`}>Results</a>
              </span>
            </p>
            <VersionTag handIn={handIn} version={version} />
            {version === bot?.version && <span class="tag">playing</span>}
            {opener(`version ${version}`, () => versionOf(game, version))}
          </li>
        ))}
        <li>
          <p>
            <b>The starter</b>
          </p>
          {opener("the starter", starter)}
        </li>
      </ul>
      <button type="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
