import "../../styles/hand-ins.css";
import { useEffect } from "preact/hooks";
import type { HandInView } from "../../../../shared/event/hand-ins.ts";
import { navigate, useAddress } from "../../app/address.ts";
import { useApi } from "../../app/use-api.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { useSearch } from "../../ui/forms/search.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { ConsoleData } from "../console-data.ts";
import { DownloadButton } from "../download-button.tsx";
import { linkToHandIns } from "../paths.ts";
import { DueDate } from "./due-date.tsx";
import { HandInRow } from "./row.tsx";

/** Every entrant's hand-in, or the files of the one that the address names. */
export function HandIns({ event, games, entrants }: ConsoleData) {
  const { query } = useAddress();
  const game = query.get("game") ?? event.game;
  const { data: rows, error } = useApi<HandInView[]>(`hand-ins?game=${encodeURIComponent(game)}`, { restMs: 1000 });
  const search = useSearch();
  const name = query.get("entrant");
  useEffect(() => void scrollTo(0, 0), [name === null]);
  if (!rows) return <Notice>{error?.message}</Notice>;
  if (name !== null) return <LazyReader {...{ game, rows, name }} />;

  const played = new Set([event.game, game, ...entrants.flatMap(({ bots }) => bots.map((bot) => bot.game))]);
  const otherGames = new Map(
    entrants.map(({ name, bots }) => [
      name,
      bots.flatMap((bot) => (bot.kind === "submitted" && bot.game !== game ? bot.game : [])),
    ]),
  );
  return (
    <>
      <DueDate dueAt={event.dueAt} />
      <section class="panel stack" aria-label="Hand-ins">
        <div class="row">
          {search.field}
          {played.size > 1 && (
            <select
              aria-label="Game"
              value={game}
              onChange={({ currentTarget }) => navigate(linkToHandIns(currentTarget.value))}
            >
              {games.map(
                ({ name, title }) =>
                  played.has(name) && (
                    <option key={name} value={name}>
                      {title}
                    </option>
                  ),
              )}
            </select>
          )}
          <p class="spacer tally">
            <b>{rows.filter(({ counts }) => counts).length}</b> of {rows.length} have handed in
          </p>
          <DownloadButton
            label="Download all as a zip"
            path={`hand-ins.zip?game=${encodeURIComponent(game)}`}
            file={() => "hand-ins.zip"}
          />
        </div>
        {rows.length === 0 && <p class="empty">Nobody has joined yet.</p>}
        <ul class="rows hand-ins">
          {rows.map(
            (row) =>
              search.finds(row.name) && (
                <HandInRow
                  key={row.name}
                  {...{ game, row }}
                  dueAt={event.dueAt}
                  otherGames={otherGames.get(row.name) ?? []}
                />
              ),
          )}
        </ul>
      </section>
    </>
  );
}

/** The code view is larger than the whole console. */
function LazyReader(props: { game: string; rows: HandInView[]; name: string }) {
  const { data: module, error } = useLoaded(() => import("./reader.tsx"), []);
  return module ? <module.Reader key={props.name} {...props} /> : <Notice>{error}</Notice>;
}
