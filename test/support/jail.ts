import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Catalog } from "../../server/games/catalog.ts";
import { Referee } from "../../server/match/referee/referee.ts";
import { InlineSeat } from "../../server/match/seats/inline-seat.ts";
import { JailSeat } from "../../server/match/seats/jail-seat.ts";
import { codeOf } from "../../shared/code/bot-code.ts";
import { specify } from "../../shared/match/spec.ts";
import { scratch } from "./cli.ts";
import { pathOf, testWith } from "./needs.ts";

export const jailTest = testWith("bwrap", "python3");
export const javaJailTest = testWith("bwrap", "javac");

/** A PATH with only these programs. Its Python is the system's, as a version manager's needs more. */
export function pathWith(...programs) {
  const folder = join(scratch(), "bin");
  mkdirSync(folder);
  for (const name of programs) symlinkSync(pathOf(`/usr/bin/${name}`) ?? pathOf(name), join(folder, name));
  return folder;
}

/** With no JDK, which takes seconds to try. */
export const pythonOnly = () => pathWith("bwrap", "prlimit", "setpriv", "python3");

/** The ids of a process's children, and of theirs. */
export function descendantsOf(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.flatMap((child) => [+child, ...descendantsOf(child)]);
}

/** `undefined` once it has ended. */
export function stateOf(pid) {
  try {
    return /^State:\s([^Z])/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  } catch {
    return undefined;
  }
}

/** A match of these files, in seat 0, against `random`. It has not begun. */
export async function jailedMatch(jails, files, { game = "maze", rounds, map, clock, pool, record } = {}) {
  const pack = (await Catalog.load()).pack(game);
  const spec = specify(pack.game, {
    ...{ players: ["jailed", "random"], seed: "1", options: { rounds }, map },
    clock: { tickMs: 0, deadlineMs: 30_000, ...clock },
  });
  const seats = [
    new JailSeat((language) => jails.of(language), spec, codeOf(Object.entries(files)), pool),
    new InlineSeat(pack, "random"),
  ];
  const [journal, notes] = [[], []];
  const referee = new Referee({
    ...{ match: "m", game: pack.refereed, spec, seats },
    record(report) {
      journal.push(report.entry);
      notes.push(...report.notes);
      return record?.(report.entry);
    },
  });
  onTestFinished(() => referee.dismiss(null));
  async function play() {
    const result = await referee.play();
    notes.push(...(await referee.dismiss(result)));
    return { result, journal, notes };
  }
  return { referee, journal, play };
}

export const playJailed = async (...given) => (await jailedMatch(...given)).play();
