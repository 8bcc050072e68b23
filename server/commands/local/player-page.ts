import { readFileSync } from "node:fs";
import type { GamePack } from "../../games/pack.ts";
import { linkRules, rendererOf } from "../../games/plugins/link.ts";
import { packagePath } from "../../paths.ts";

const read = (path: string) => readFileSync(packagePath(`dist/web/${path}`));
const base64 = (contents: string | Uint8Array) => Buffer.from(contents).toString("base64");
const inline = (type: string, contents: string | Uint8Array) => `data:${type};charset=utf-8;base64,${base64(contents)}`;

/**
 * One HTML file with the player for a game. It holds a finished match as `held`, or else follows the command that serves it.
 * All that comes from the match is packed in base64, so no name can break out of its place.
 */
export async function playerPage(pack: GamePack, held?: { replay: Uint8Array; match: Uint8Array }): Promise<string> {
  const renderer = await rendererOf(pack);
  // A plug-in whose rules import what no browser has is still shown.
  const rules = pack.plugin && (await linkRules(pack).catch(() => undefined));
  const parts = {
    renderer: inline("text/javascript", renderer),
    ...(rules && { rules: inline("text/javascript", rules) }),
    ...(held && { replay: base64(held.replay), match: base64(held.match) }),
  };
  const policy = `default-src 'none'; script-src data:; style-src data:; img-src data:${held ? "" : "; connect-src 'self'"}`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Ringside</title>
<link rel="icon" href="${inline("image/svg+xml", read("icon.svg"))}">
<script src="${inline("text/javascript", read("check-browser.js"))}"></script>
<link rel="stylesheet" href="${inline("text/css", read("exported/player.css"))}">
${Object.entries(parts)
  .map(([id, text]) => `<script type="text/plain" id="${id}">${text}</script>`)
  .join("\n")}
<script type="module" src="${inline("text/javascript", read("exported/player.js"))}"></script>
<body></body>
</html>
`;
}
