import { basename } from "pathe";
import { useState } from "preact/hooks";
import { GAME_FOLDER } from "../../../shared/code/junk.ts";
import { type LanguageName, languageOf } from "../../../shared/code/languages.ts";
import { forWindows, type StarterView } from "../../../shared/event/starters.ts";
import { SERVER, token } from "../app/token.ts";
import { useApi } from "../app/use-api.ts";
import { Command } from "../ui/command.tsx";
import { Notice } from "../ui/notice.tsx";
import { commandFor } from "./command.ts";

const KIT = (
  <a href="ringside.mjs" download="ringside.mjs">
    ringside.mjs
  </a>
);

const forThisSystem = (command: string) => (navigator.userAgent.includes("Windows") ? forWindows(command) : command);

/** `taken` are the languages in which this server takes hand-ins. */
type Props = { game: string; name: string; taken: LanguageName[] };

export function LaptopSetup({ game, name, taken }: Props) {
  const { data = [], error } = useApi<StarterView[]>("starters", { live: false });
  const starters = data.filter((starter) => starter.game === game);
  const [language, setLanguage] = useState("");
  const starter = starters.find((one) => one.language === language) ?? starters[0];
  // A starter in any other language is built into WebAssembly, and can only be handed in.
  const source = starter && languageOf(starter.files[0]!.name);
  const hasGame = starter?.files.some(({ name }) => name.startsWith(`${GAME_FOLDER}/`));
  const command = (template: string) => (
    <Command text={commandFor(forThisSystem(template), { server: SERVER, name, token: token.value! })} />
  );
  return (
    <section class="panel way" aria-label="On a laptop">
      <h2>On a laptop</h2>
      <Notice>{error?.message}</Notice>
      <div class="row">
        {starters.map((one) => (
          <button
            key={one.language}
            type="button"
            aria-pressed={one === starter}
            onClick={() => setLanguage(one.language)}
          >
            {one.title}
          </button>
        ))}
      </div>
      {starter && (
        <ol class="steps">
          <li>
            <a href={starter.zip} download={basename(starter.zip)}>
              Download the starter
            </a>{" "}
            and unpack it. It needs {starter.needs}.
            {starter.helper.endsWith("/") ? (
              <p class="quiet">
                Your bot is the folder <code>{starter.bot}</code>, and <code>{starter.helper}</code> is the library that
                it uses.
              </p>
            ) : (
              <p class="row quiet">
                Or file by file:
                {starter.files.map(({ name, url }) => (
                  <a key={name} href={url} download={basename(name)}>
                    {name}
                  </a>
                ))}
                {hasGame && "Put each in the folder that its name shows."}
              </p>
            )}
          </li>
          {hasGame && (
            <li>
              To watch it play on your own machine, run this in its folder, with Node.js.
              <Command text={forThisSystem(starter.tryCommand)} />
            </li>
          )}
          {source ? (
            <li>
              To play from your laptop, run this in its folder.
              {command(starter.command)}
            </li>
          ) : (
            <li>
              To build it and hand it in, put {KIT} in its folder and run this there, with Node.js.
              {command(starter.command)}
            </li>
          )}
          {source && taken.includes(source) && (
            <li>
              Or hand in the whole folder, and it plays on the server with your laptop closed.{" "}
              {source !== "typescript" && !hasGame && <>This needs Node.js, and {KIT} in the folder.</>}
              {command(`node ringside.mjs submit SERVER . --name NAME --game ${game}`)}
            </li>
          )}
        </ol>
      )}
      <p class="quiet">
        A command here holds your token, so keep it to yourself. {KIT} also plays matches on your own machine. The{" "}
        <a href="docs/" target="_blank" rel="noopener">
          docs
        </a>{" "}
        explain it, and how to use any other language.
      </p>
    </section>
  );
}
