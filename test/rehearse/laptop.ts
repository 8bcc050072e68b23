import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { folder, run } from "./venue.ts";

/** A contestant's folder, with a starter from the server unpacked in it. */
export async function laptop(server, name, language, game = "maze") {
  const dir = join(folder, "laptops", `${name} (${game})`);
  const zip = await fetch(`${server.url}/starters/${game}-${language}.zip`);
  for (const [path, bytes] of Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer())))) {
    const file = join(dir, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  return dir;
}

export const edit = (dir, file, change) =>
  writeFileSync(join(dir, file), change(readFileSync(join(dir, file), "utf8")));

export const buildC = (dir) =>
  run(
    ["clang", "--target=wasm32-wasi", "-O2", "-Wl,--stack-first,-z,stack-size=1048576", "bot.c", "-o", "bot.wasm"],
    dir,
  );

/** The starter's `bot` in JavaScript, for a module that has imported `maze`. */
export const JAVASCRIPT_BOT = `
const bot = {
  act(view, { random }) {
    const isRice = ({ x, y }) => view.maze[y][x] === maze.RICE;
    return isRice(view) ? "EAT" : (maze.path(view.maze, view, isRice, { random })?.[0] ?? "SLEEP");
  },
};`;
