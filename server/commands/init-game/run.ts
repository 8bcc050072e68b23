import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import { games } from "../../../shared/games/index.ts";
import { quote } from "../../../shared/input.ts";
import { shellWord } from "../../../shared/shell.ts";
import { filesOf, GAME_NAME } from "../../games/plugins/folder.ts";
import { TYPES_WITH_GAME } from "../../games/starters.ts";
import { packagePath } from "../../paths.ts";
import { SETTINGS, writeNew } from "../init/write.ts";

type Flags = { dir?: string; typesOnly?: boolean };

const TEMPLATE = packagePath("client/starters/game");
const TYPES = "ringside.d.ts";

/** The `init-game` command. */
export function initGame(name: string, { dir = name, typesOnly }: Flags): void {
  checkName(name);
  // A path that starts with a hyphen would be taken for a flag.
  const folder = shellWord(dir.replace(/^-/, "./-") || ".");
  const types: [string, Buffer] = [TYPES, readFileSync(TYPES_WITH_GAME)];
  if (typesOnly) {
    filesOf(dir);
    writeNew(dir, [types, fileFor(name, SETTINGS)], () => "delete it to get this version's");
    return console.log(`${join(dir, TYPES)} gives the types to your editor, and to tsc.`);
  }

  const names = readdirSync(TEMPLATE, { withFileTypes: true }).flatMap((one) => (one.isFile() ? one.name : []));
  const files = names.map((file) => fileFor(name, file));
  const advice = "give another name or --dir, or --types-only to keep the game that is there";
  const written = writeNew(dir, [...files, types], () => advice);
  console.log(`Your game is ${written === 0 ? "already " : ""}in the folder ${folder}. It plays Connect Four until you change game.ts and board.ts.

Test it:
  ringside test-game ${folder}

Watch its house bots play:
  ringside match ${name} --plugin ${folder} --bot searcher --bot random --open

Hold an event with it:
  ringside serve --plugin ${folder} --game ${name}

The guide is ${packagePath("docs/plugins.md")}`);
}

function checkName(name: string): void {
  if (Object.hasOwn(games, name)) throw new InputError(`${quote(name)} is a built-in game; give yours another name.`);
  if (GAME_NAME.test(name)) return;
  const rule = 'up to 32 lower-case letters, digits and hyphens, with a letter first, such as "connect-four"';
  throw new InputError(`${quote(name)} cannot be a game's name: use ${rule}. --dir chooses the folder.`);
}

/** One of the template's files, under the game's own name and title. */
function fileFor(name: string, file: string): [string, Buffer] {
  const title = name.replace(/(?:^|-+)(.?)/g, (_, first) => ` ${first.toUpperCase()}`).trim();
  const text = readFileSync(join(TEMPLATE, file), "utf8");
  return [file, Buffer.from(text.replace('"connect-four"', `"${name}"`).replace("Connect Four", title))];
}
