import { folderNames, HAND_INS_FILE, HAND_INS_HEADINGS } from "../../../shared/code/hand-ins-zip.ts";
import type { HandInView } from "../../../shared/event/hand-ins.ts";
import type { BotKind } from "../../../shared/event/views.ts";
import { teamsCsv } from "../../../shared/roster/export.ts";
import type { Steps } from "../../../shared/steps.ts";
import { momentOf } from "../../match/referee/time.ts";
import { inSlices } from "../../net/slices.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Parts } from "../parts.ts";

/** The server's clock, by which hand-ins are due and tournaments start. */
export const now = ({ time }: Parts): string => momentOf(time);

/** Around all that is done with a version, from its arrival on. One that is late already is refused unchecked. */
export function receiveVersion<T>(parts: Parts, entrant: Entrant, game: string, work: (at: string) => Promise<T>) {
  return parts.uploads.during((at) => {
    parts.dueDates.checkInTime(entrant, parts.catalog.game(game).name, at);
    return work(at);
  });
}

/** For the organiser, to ask what an entrant may ask about itself. */
export const entrantNamed = ({ players }: Parts, name: string): Entrant => players.entrantNamed(name);

export function handIn(parts: Parts, entrant: Entrant, game = parts.settings.now.game): HandInView {
  const { store, catalog, settings, players, dueDates } = parts;
  catalog.game(game);
  const [counted, last] = [dueDates.handInOf(entrant, game), store.submissions.lastVersion(entrant, game)];
  const hasBot = players.gamesOf(entrant, settings.now.game).includes(game);
  return {
    name: entrant.name,
    dueAt: dueDates.dueAtOf(entrant),
    extension: store.extensions.of(entrant),
    counts: counted
      ? { version: counted.version, at: counted.at, language: counted.language, bytes: counted.bytes }
      : null,
    late: (last?.version ?? 0) - (counted?.version ?? 0),
    bot: hasBot ? (players.of(entrant, game).kind as BotKind) : null,
  };
}

export function handIns(parts: Parts, game = parts.settings.now.game): Promise<HandInView[]> {
  parts.catalog.game(game);
  return inSlices(eachEntrant(parts, (entrant) => handIn(parts, entrant, game)));
}

/** What the zip of all hand-ins holds. A file is read only when it is asked for, and a folder's path ends in "/". */
export async function handInFiles(parts: Parts, game = parts.settings.now.game) {
  const { store, catalog, time, dueDates, uploads } = parts;
  catalog.game(game);
  await uploads.settledBy(momentOf(time));
  const rows = await inSlices(
    eachEntrant(parts, (entrant) => {
      return {
        name: entrant.name,
        counted: dueDates.handInOf(entrant, game),
        team: store.entrants.teamOf(entrant.id),
      };
    }),
  );
  const folders = folderNames(rows.map(({ name }) => name));
  const teams = rows.map(({ name, counted, team }, at) => {
    return { cells: [name, folders[at]!, counted?.version ?? "", counted?.at ?? ""], team };
  });
  const csv = teamsCsv(HAND_INS_HEADINGS, teams);

  async function* files() {
    const today = new Date(time.date());
    yield { path: HAND_INS_FILE, date: today, bytes: Buffer.from(csv) };
    for (const [at, { counted }] of rows.entries()) {
      const date = counted ? new Date(counted.at) : today;
      yield { path: `${folders[at]}/`, date, bytes: new Uint8Array() };
      if (!counted) continue;
      for await (const { path, bytes } of store.submissions.filesOf(counted.id)) {
        yield { path: `${folders[at]}/${path}`, date, bytes };
      }
    }
  }
  return files();
}

function* eachEntrant<T>({ store }: Parts, read: (entrant: Entrant) => T): Steps<T[]> {
  const rows: T[] = [];
  for (const entrant of store.entrants.list()) yield void rows.push(read(entrant));
  return rows;
}
