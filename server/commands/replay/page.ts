import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Game } from "../../../shared/games/game.ts";
import type { Note } from "../../../shared/match/notes.ts";
import { ChunkCutter, type Exported } from "../../../shared/replay/chunks.ts";
import { encodeReplay, type Replay } from "../../../shared/replay/file.ts";
import { headerOf } from "../../../shared/replay/frames.ts";
import { framesOf, simulationOf } from "../../../shared/replay/resimulate.ts";
import type { GamePack } from "../../games/pack.ts";
import { linkModule, rendererOf } from "../../games/plugins/link.ts";
import { packagePath } from "../../paths.ts";

type Extras = { file: string | null; notes?: Note[] };

/**
 * One HTML file that plays a match with no server. It holds frames, so that it plays at once, and the replay and rules,
 * from which it works out views and actions when they are asked for.
 * All that comes from the match is packed in base64, so no name can break out of its place.
 */
export async function pageOf({ game, plugin }: GamePack, replay: Replay, extras: Extras): Promise<string> {
  const read = (path: string) => readFileSync(packagePath(`dist/web/${path}`));
  const inline = (type: string, bytes: Buffer) => `data:${type};charset=utf-8;base64,${bytes.toString("base64")}`;
  const built = (type: string, path: string) => inline(type, read(path));
  const renderer = plugin ? Buffer.from(await rendererOf(plugin)) : read(`renderers/${game.name}.js`);
  // A plug-in whose rules import what no browser has is still shown.
  const rules = plugin && (await linkModule(plugin.game).catch(() => undefined));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src data:; style-src data:; img-src data:">
<title>Ringside</title>
<link rel="icon" href="${built("image/svg+xml", "icon.svg")}">
<link rel="stylesheet" href="${built("text/css", "exported/player.css")}">
<script type="text/plain" id="renderer">${inline("text/javascript", renderer)}</script>
<script type="text/plain" id="rules">${rules ? inline("text/javascript", Buffer.from(rules)) : ""}</script>
<script type="text/plain" id="replay">${Buffer.from(encodeReplay(replay)).toString("base64")}</script>
<script type="text/plain" id="match">${gzipSync(linesOf(game, replay, extras).join("\n")).toString("base64")}</script>
<script type="module" src="${built("text/javascript", "exported/player.js")}"></script>
<body></body>
</html>
`;
}

function linesOf(game: Game, replay: Replay, { file, notes = [] }: Extras): string[] {
  const simulation = simulationOf(game, replay);
  const exported: Exported = { header: headerOf(simulation), result: replay.result, notes, file };
  const lines = [JSON.stringify(exported)];
  const cutter = new ChunkCutter(exported.header.shape);
  for (const frame of framesOf(simulation, replay)) {
    if (cutter.add(frame) || frame.round === replay.journal.length) lines.push(cutter.chunk());
  }
  return lines;
}
