// Bundles tsc's modules in build/ into the programs in dist/. Node loads a thousand small files in over a second.
import { relative, resolve } from "node:path";
import { build } from "rolldown";

/** The modules that are started or imported by their path. */
const ENTRIES = [
  "server/commands/main",
  "server/commands/batch/pool-process",
  "server/sandbox/worker",
  "server/match/seats/house-thread",
  "client/sdk/index",
  "client/sdk/game",
  "client/sdk/process/host",
  "client/sdk/process/hooks",
];

/** Libraries that face the network, or bring files of their own, stay where npm installs and updates them. */
const INSTALLED = /^(@colyseus\/.+|express|compression|helmet|ws|ioredis|libsql|open|quickjs-emscripten)$/;

/** A module that moves into another's file still finds its neighbours. */
const samePlaces = {
  name: "same-places",
  transform: {
    filter: { code: "import.meta.url", id: { exclude: /node_modules/ } },
    handler(code, id) {
      const path = relative("build", id).replaceAll("\\", "/");
      if (ENTRIES.includes(path.replace(/\.js$/, ""))) return null;
      // Not import.meta.resolve, which the thread of the module hooks lacks.
      return `import * as $module from "node:module"; import * as $url from "node:url";
        const $root = $url.pathToFileURL($module.createRequire(import.meta.url).resolve("ringside/package.json"));
        ${code.replaceAll("import.meta.url", `new URL("dist/${path}", $root).href`)}`;
    },
  },
};

export const bundlePrograms = ({ external = INSTALLED, plugins = [], write = true } = {}) =>
  build({
    input: Object.fromEntries(ENTRIES.map((name) => [`dist/${name}`, resolve(`build/${name}.js`)])),
    platform: "node",
    tsconfig: false,
    resolve: { alias: { ringside$: resolve("build/client/sdk/index.js") } },
    external,
    plugins: [...plugins, samePlaces],
    write,
    // Under the SDK's folder, so that a bot's stack trace leaves them out.
    output: { dir: ".", chunkFileNames: "dist/client/sdk/chunks/[name]-[hash].js", minify: "dce-only" },
  });
