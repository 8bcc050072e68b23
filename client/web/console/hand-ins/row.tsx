import { LANGUAGES } from "../../../../shared/code/languages.ts";
import type { HandInView } from "../../../../shared/event/hand-ins.ts";
import { counted } from "../../../../shared/words.ts";
import { Moment } from "../../due/countdown.tsx";
import { formatSize } from "../../ui/format.ts";
import { Status } from "../../ui/status.tsx";
import { askToExtend, askToTakeBack } from "./due-date.tsx";
import { linkToHandIns } from "./paths.ts";

const LACKS = { remote: "only a connected bot", hosted: "run by the organiser", submitted: "none in time" };

/** `dueAt` is the event's. */
export function HandInRow({ game, row, dueAt }: { game: string; row: HandInView; dueAt: string | null }) {
  const { name, counts, late, extension, bot } = row;
  return (
    <li>
      <span class="name">
        <bdi>{name}</bdi>
      </span>
      <div>
        {counts ? (
          <Status tone="good">version {counts.version}</Status>
        ) : (
          <Status tone={bot ? "warning" : "idle"}>
            {late > 0 ? LACKS.submitted : bot ? LACKS[bot] : "no hand-in"}
          </Status>
        )}{" "}
        {late > 0 && <span class="tag danger">{counted(late, "late version")}</span>}
        {counts && (
          <small>
            <Moment at={counts.at} /> · {LANGUAGES[counts.language].title}, {formatSize(counts.bytes)}
          </small>
        )}
        {extension && (
          <small class="extension">
            Extension until <Moment at={extension} />
            {extension !== row.dueAt && ", which has no effect now"}
          </small>
        )}
      </div>
      <div class="row acts">
        {(counts || late > 0) && (
          <a class="button" href={linkToHandIns(game, name)}>
            Read
          </a>
        )}
        {extension && (
          <button type="button" class="danger" onClick={() => askToTakeBack(row)}>
            Take back…
          </button>
        )}
        {dueAt && (
          <button type="button" onClick={() => askToExtend(row, dueAt)}>
            Extension…
          </button>
        )}
      </div>
    </li>
  );
}
