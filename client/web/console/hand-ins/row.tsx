import { LANGUAGES } from "../../../../shared/code/languages.ts";
import type { HandInView } from "../../../../shared/event/hand-ins.ts";
import { counted } from "../../../../shared/words.ts";
import { Moment } from "../../due/countdown.tsx";
import { formatSize } from "../../ui/format.ts";
import { Status } from "../../ui/status.tsx";
import { linkToHandIns } from "../paths.ts";
import { askToExtend, askToTakeBack } from "./due-date.tsx";

const LACKS = { remote: "only a connected bot", hosted: "run by the organiser", submitted: "none in time" };

type Props = {
  game: string;
  row: HandInView;
  /** The event's. */
  dueAt: string | null;
  /** The other games for which the entrant has handed in, perhaps by mistake. */
  otherGames: string[];
};

export function HandInRow({ game, row, dueAt, otherGames }: Props) {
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
        {!counts && otherGames.length > 0 && <small>Has handed in for {otherGames.join(" and ")}</small>}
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
