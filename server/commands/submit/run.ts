import { basename } from "node:path";
import { credentialsOf } from "../../../client/sdk/remote/credentials.ts";
import { findServer } from "../../../client/sdk/remote/find-server.ts";
import { saveToken, TokenFile } from "../../../client/sdk/remote/tokens.ts";
import { LANGUAGES } from "../../../shared/code/languages.ts";
import { listProblems } from "../../../shared/code/problem.ts";
import { filesToJson } from "../../../shared/code/wire.ts";
import { InputError, messageOf } from "../../../shared/errors.ts";
import { linkTo } from "../../../shared/event/links.ts";
import type { EventView, SubmissionView } from "../../../shared/event/views.ts";
import { quote } from "../../../shared/input.ts";
import { nameKey } from "../../../shared/names.ts";
import { counted } from "../../../shared/words.ts";
import { findHandIn } from "../../match/bot-source.ts";
import { adviceOnLack } from "../../match/offline/checks.ts";
import { ask, Refused } from "./api.ts";
import { dueTimeInWords } from "./due-time.ts";

type Flags = { name?: string; game: string; code?: string; token?: string };

type SignedIn = { name: string; token: string };

/** The `submit` command. */
export async function runSubmit(url: string, bot: string, flags: Flags): Promise<void> {
  const { code, path } = findHandIn(bot) ?? fail(`There is no file or folder ${quote(bot)}.`);
  const given = credentialsOf(url, flags);
  const { server, event } = await findServer(url);
  const games = (await ask<{ name: string }[]>(server, "games")).map(({ name }) => name);
  if (!games.includes(flags.game)) fail(`There is no game ${quote(flags.game)}; this server has ${games.join(", ")}.`);

  const { name, token } = await signIn(
    server,
    given.name,
    flags.code,
    given.token ?? new TokenFile(event, given.name).read(),
  );
  try {
    saveToken(event, [given.name, name], token);
  } catch (error) {
    console.error(`The token cannot be saved (${messageOf(error)}), so next time give --token ${token}`);
  }

  const body = { files: filesToJson(code.files) };
  const { version } = await ask<SubmissionView>(server, `me/${flags.game}/versions`, token, body).catch((error) => {
    if (!(error instanceof Refused && error.problems.length > 0)) throw error;
    const others = listProblems(error.problems.slice(1), code);
    const lines = [`${basename(path)}: ${error.message}`, ...others, adviceOnLack(path, error.message)];
    throw new InputError(lines.filter(Boolean).join("\n"));
  });
  const contents = `${LANGUAGES[code.language].title}, ${counted(code.files.size, "file")}, from ${code.entry}`;
  console.log(`Handed in version ${version} of ${name}'s ${flags.game} bot (${contents}).`);
  const { game: eventGame } = await ask<EventView>(server, "event");
  if (eventGame !== flags.game) console.error(`Warning: this event's game is ${eventGame}, and not ${flags.game}.`);
  const due = await dueTimeInWords(server, flags.game, token);
  if (due) console.log(due);
  console.log(`Sign your browser in with this private link: ${linkTo(server, token)}`);
}

/** The token decides who it is, unless the name is another's, which is a mix-up. */
async function signIn(server: string, name: string, code?: string, token?: string): Promise<SignedIn> {
  if (!token) return ask(server, "entrants", undefined, { name, code });
  const me = await ask<{ role: string; name: string }>(server, "me", token);
  if (me.role !== "entrant") fail(`That token is the ${me.role}'s, not a bot's.`);
  const isNamed = (entrant: { name: string }) => nameKey(entrant.name) === nameKey(name);
  if (!isNamed(me) && (await ask<{ name: string }[]>(server, "entrants")).some(isNamed)) {
    fail(`That token is for ${quote(me.name)}, not ${quote(name)}.`);
  }
  return { name: me.name, token };
}

function fail(message: string): never {
  throw new InputError(message);
}
