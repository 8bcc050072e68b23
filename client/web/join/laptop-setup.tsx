import { useRef, useState } from "preact/hooks";
import type { StarterView } from "../../../shared/event/starters.ts";
import { token } from "../app/token.ts";
import { useApi } from "../app/use-api.ts";
import { Notice } from "../ui/notice.tsx";
import { commandFor } from "./command.ts";

/** This server as this browser reaches it, with any path prefix. */
export const SERVER = new URL(".", location.href).href.replace(/\/$/, "");

export function LaptopSetup({ game, name }: { game: string; name: string }) {
  const { data = [], error } = useApi<StarterView[]>("starters", { live: false });
  const starters = data.filter((starter) => starter.game === game);
  const [language, setLanguage] = useState("");
  const starter = starters.find((one) => one.language === language) ?? starters[0];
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
            <a href={starter.zip} download>
              Download the starter
            </a>{" "}
            and unpack it. It needs only {starter.needs}.
            <p class="row quiet">
              Or file by file:
              {starter.files.map(({ name, url }) => (
                <a key={name} href={url} download={name}>
                  {name}
                </a>
              ))}
            </p>
          </li>
          <li>
            Run this in its folder. It holds your token, so keep it to yourself.
            <Command text={commandFor(starter.command, { server: SERVER, name, token: token.value! })} />
          </li>
        </ol>
      )}
      <p class="quiet">
        <a href="ringside.mjs" download>
          ringside.mjs
        </a>{" "}
        plays matches on your own machine, with Node.js. The{" "}
        <a href="docs/" target="_blank" rel="noopener">
          docs
        </a>{" "}
        explain it, and how to use any other language.
      </p>
    </section>
  );
}

/** Over plain http there is no `navigator.clipboard`, but a selection can still be copied. */
function Command({ text }: { text: string }) {
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState("");
  function copy() {
    getSelection()!.selectAllChildren(code.current!);
    if (document.execCommand("copy")) setCopied(text);
  }
  return (
    <div class="run">
      <code ref={code}>{text}</code>
      <button type="button" onClick={copy}>
        {copied === text ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
