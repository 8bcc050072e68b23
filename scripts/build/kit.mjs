// Builds ringside.mjs: the package less its server, with the libraries bundled in, packed into the launcher.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { build } from "rolldown";

/** The modules that are started or imported by their path. */
const ENTRIES = [
  "server/cli/main",
  "server/batch/worker",
  "server/sandbox/worker",
  "client/sdk/index",
  "client/sdk/game",
  "client/sdk/process/host",
  "client/sdk/process/hooks",
].map((name) => `dist/${name}.js`);

const FOLDERS = ["dist/server/sandbox/bundles", "dist/web/exported", "dist/web/renderers"];
const FILES = ["dist/web/icon.svg", "dist/server/plugins/game.cjs", "LICENSE"];
const LEFT_OUT = ["serve", "worker", "init"];

const pathOf = (id) => relative(".", id).replaceAll("\\", "/");

const lesserCommands = {
  name: "lesser-commands",
  load: {
    filter: { id: new RegExp(`server.cli.(${LEFT_OUT.join("|")})\\.js$`) },
    handler(id) {
      const [, name] = /(\w+)\.js$/.exec(id);
      return `import { Command } from "commander";
        export const ${name} = new Command("${name}").description("only in the full package").helpOption(false)
          .allowUnknownOption().allowExcessArguments()
          .action((_, command) => command.error('error: ringside.mjs has no "${name}"; that is in the full package.'));`;
    },
  },
};

/** A module that moves into a shared chunk still finds its neighbours. */
const samePlaces = {
  name: "same-places",
  transform: {
    filter: { code: "import.meta.url", id: { exclude: /node_modules/ } },
    handler(code, id) {
      if (ENTRIES.includes(pathOf(id))) return null;
      // Not import.meta.resolve, which the thread of the module hooks lacks.
      return `import * as $module from "node:module"; import * as $url from "node:url";
        const $root = $url.pathToFileURL($module.createRequire(import.meta.url).resolve("ringside/package.json"));
        ${code.replaceAll("import.meta.url", `new URL("${pathOf(id)}", $root).href`)}`;
    },
  },
};

export async function buildKit() {
  const { output } = await build({
    input: Object.fromEntries(ENTRIES.map((path) => [path.replace(/\.js$/, ""), resolve(path)])),
    platform: "node",
    tsconfig: false,
    external: ["bufferutil", "utf-8-validate", "msgpackr-extract"],
    plugins: [lesserCommands, samePlaces],
    write: false,
    output: { chunkFileNames: "dist/client/sdk/chunks/[name]-[hash].js", minify: "dce-only" },
  });
  const { name, version, description, type, exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const copied = [...FILES, ...FOLDERS.flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`))];
  const files = [
    ["package.json", JSON.stringify({ name, version, description, type, exports })],
    ...output.map(({ fileName, code }) => [fileName, code]),
    ...copied.map((path) => [path, readFileSync(path)]),
  ];
  const archive = Object.fromEntries(files.map(([path, contents]) => [path, Buffer.from(contents).toString("latin1")]));
  const packed = brotliCompressSync(JSON.stringify(archive), { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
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
