import { useState } from "preact/hooks";
import { LANGUAGES } from "../../../../shared/code/languages.ts";
import { filesFromJson } from "../../../../shared/code/wire.ts";
import type { HandInView } from "../../../../shared/event/hand-ins.ts";
import { formatMoment } from "../../../../shared/event/moment.ts";
import type { SubmissionView, VersionView } from "../../../../shared/event/views.ts";
import { api } from "../../app/api.ts";
import { useApi, useFetched } from "../../app/use-api.ts";
import { formatSize } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { entrantPath, linkToHandIns } from "../paths.ts";
import { FileViewer } from "./file-viewer.tsx";

/** One entrant's versions, with a way to the next hand-in. It opens on the version that counts. */
export function Reader({ game, rows, name }: { game: string; rows: HandInView[]; name: string }) {
  const readable = rows.filter(({ counts, late }) => counts || late > 0);
  const at = readable.findIndex((row) => row.name === name);
  const counted = readable[at]?.counts?.version ?? 0;
  const path = `${entrantPath(name)}/${encodeURIComponent(game)}/versions`;
  const { data: versions, error } = useApi<SubmissionView[]>(path, { restMs: 1000 });
  // A version that comes while another is being read does not take its place.
  const [chosen, setChosen] = useState(counted || readable[at]?.late);
  const { data: shown, error: failure } = useFetched(
    chosen ? `${path}/${chosen}` : null,
    () => load(`${path}/${chosen}`),
    { live: false },
  );
  const step = (label: string, row: HandInView | undefined) =>
    row ? (
      <a class="button" href={linkToHandIns(game, row.name)}>
        {label}
      </a>
    ) : (
      <button type="button" disabled>
        {label}
      </button>
    );
  return (
    <section class="panel stack reader" aria-label="A hand-in">
      <div class="row">
        <h2 class="subject name">
          <bdi>{name}</bdi>
        </h2>
        <a class="button" href={linkToHandIns(game)}>
          All hand-ins
        </a>
        {step("Previous", readable[at - 1])}
        {step("Next", readable[at + 1])}
      </div>
      <Notice>{(error ?? failure)?.message}</Notice>
      {versions?.length === 0 && <p class="empty">They have handed nothing in.</p>}
      {chosen && versions && (
        <div class="row">
          <select
            aria-label="Version"
            value={chosen}
            onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
          >
            {versions.map(({ version, at }) => (
              <option key={version} value={version}>
                Version {version}
                {version === counted ? " (counts)" : version > counted ? " (late)" : ""} · {formatMoment(at)}
              </option>
            ))}
          </select>
          <span class="quiet">
            {shown ? `${LANGUAGES[shown.language].title}, ${formatSize(shown.bytes)}` : "Loading…"}
          </span>
        </div>
      )}
      {shown && <FileViewer key={shown.version} files={shown.files} entry={shown.entry} />}
    </section>
  );
}

async function load(path: string) {
  const { source, files, ...version } = await api<VersionView>(path);
  return { ...version, files: filesFromJson(files) };
}
