// Builds ringside.mjs: the package less its server, with the libraries bundled in, packed into the launcher.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";
import { LICENCES } from "./licences.mjs";
import { bundlePrograms } from "./programs.mjs";

const FOLDERS = [
  "dist/java",
  "dist/server/games/rules",
  "dist/server/match/profile/guest",
  "dist/server/sandbox/jail/guest",
  "dist/server/sandbox/bundles",
  "dist/web/exported",
  "dist/web/renderers",
];
const FILES = [
  "client/starters/java/Ringside.java",
  "client/starters/python/ringside.py",
  "dist/web/check-browser.js",
  "dist/web/icon.svg",
  "dist/server/games/plugins/game.js",
  "LICENSE",
  LICENCES,
];
const LEFT_OUT = ["serve", "worker", "init", "init-game"];

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((one) =>
    one.isDirectory() ? filesIn(`${folder}/${one.name}`) : `${folder}/${one.name}`,
  );

const lesserCommands = {
  name: "lesser-commands",
  load: {
    filter: { id: new RegExp(`server.commands.(${LEFT_OUT.join("|")}).command\\.js$`) },
    handler(id) {
      const [, name] = /([\w-]+).command\.js$/.exec(id);
      const exported = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
      return `import { Command } from "commander";
        export const ${exported} = new Command("${name}").description("only in the full package").helpOption(false)
          .allowUnknownOption().allowExcessArguments()
          .action((_, command) => command.error('error: ringside.mjs has no "${name}"; that is in the full package.'));`;
    },
  },
};

export async function buildKit() {
  const { output } = await bundlePrograms({
    external: ["bufferutil", "utf-8-validate", "msgpackr-extract", "fsevents"],
    plugins: [lesserCommands],
    write: false,
  });
  const { name, version, description, type, exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const copied = [...FILES, ...FOLDERS.flatMap(filesIn)];
  const files = [
    ["package.json", JSON.stringify({ name, version, description, type, exports })],
    ...output.map(({ fileName, code }) => [fileName, code]),
    ...copied.map((path) => [path, readFileSync(path)]),
  ];
  // A line of paths and sizes, and then the files one after another.
  const index = `${JSON.stringify(files.map(([path, contents]) => [path, Buffer.byteLength(contents)]))}\n`;
  const archive = Buffer.concat([index, ...files.map(([, contents]) => contents)].map((part) => Buffer.from(part)));
  const packed = brotliCompressSync(archive, { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } });
  const values = {
    HASH: createHash("sha256").update(packed).digest("hex").slice(0, 16),
    EXPORTS: output.find(({ fileName }) => fileName === "dist/client/sdk/index.js").exports.join(", "),
    PACKED: packed.toString("base64"),
  };
  const launcher = readFileSync(new URL("launcher.mjs", import.meta.url), "utf8");
  writeFileSync(
    "dist/web/ringside.mjs",
    launcher.replace(/\$([A-Z]+)/g, (_, key) => values[key]),
  );
}
