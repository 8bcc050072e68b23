// Writes the types of "ringside/game", with zod's, as declarations that need no other file.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, relative, resolve } from "node:path";

const ENTRY = resolve("dist/client/sdk/game.d.ts");
const ZOD = dirname(createRequire(import.meta.url).resolve("zod/package.json"));

/** It merges with the DOM's, which a renderer needs and a bot does not. */
const TAIL = "interface CanvasRenderingContext2D {}";

/** Each file that the compiler wrote, or that zod brings, becomes a module of its own. */
export function gameDeclarations() {
  const files = new Set([ENTRY]);
  const modules = [];
  for (const file of files) {
    const body = readFileSync(file, "utf8")
      .replace(/^\/\/\/ .*\n/gm, "")
      .replace(/^(export )?declare /gm, "$1")
      .replace(/(?<=^(?:import|export|}) .*?from "|\bimport\(")[^"]+/gm, (specifier) => {
        const imported = fileOf(specifier, file);
        files.add(imported);
        return nameOf(imported);
      });
    modules.push(`declare module "${nameOf(file)}" {\n${body}}`);
  }
  const licence = readFileSync(resolve(ZOD, "LICENSE"), "utf8");
  const head = `// The types of "ringside/game". Those of z are zod's, under this licence:\n/*\n${licence}*/`;
  return `${[head, ...modules, TAIL].join("\n\n")}\n`;
}

function fileOf(specifier, importer) {
  if (specifier === "zod") return resolve(ZOD, "index.d.ts");
  if (!specifier.startsWith(".")) throw new Error(`The types of "ringside/game" cannot bring those of ${specifier}.`);
  return resolve(dirname(importer), specifier.replace(/\.(c?)[jt]s$/, ".d.$1ts"));
}

function nameOf(file) {
  if (file === ENTRY) return "ringside/game";
  const path = file.startsWith(ZOD) ? `zod/${relative(ZOD, file)}` : relative("dist", file);
  return `ringside-types:${path.replaceAll("\\", "/").replace(/\.d\.ts$/, "")}`;
}
