// Bundles tsc's modules in build/ into the programs in dist/. Node loads a thousand small files in over a second.
import { relative, resolve } from "node:path";
import { build } from "rolldown";
import { noteLibraries } from "./licences.mjs";

/** The modules that are started or imported by their path. */
const ENTRIES = [
  "server/commands/main",
  "server/commands/test-game/suite",
  "server/match/offline/pool-process",
  "server/sandbox/javascript/thread",
  "server/sandbox/python/thread",
  "server/sandbox/wasm/thread",
  "server/sandbox/compiler-thread",
  "server/http/hand-ins/thread",
  "server/event/replays/unpack-thread",
  "server/match/seats/house-thread",
  "client/sdk/index",
  "client/sdk/game",
  "client/sdk/process/host",
  "client/sdk/process/hooks",
  "client/sdk/process/profiler",
  "client/sdk/process/reaper",
];

/**
 * These bring files of their own, or are optional and looked for at run time. `ws` reads what strangers send, and is
 * small, so it too stays where npm can update it. The rest is bundled, which also fixes the Colyseus that was tested,
 * and so is no dependency of the package. Only `zod` is one too, as the types of a plug-in need it.
 */
const INSTALLED = ["libsql", "open", "msgpackr-extract", "@pm2/io", "fsevents", "ws"];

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
    plugins: [...plugins, samePlaces, noteLibraries],
    write,
    // Under the SDK's folder, so that a bot's stack trace leaves them out.
    output: {
      dir: ".",
      chunkFileNames: "dist/client/sdk/chunks/[name]-[hash].js",
      minify: "dce-only",
      comments: { legal: true, annotation: false, jsdoc: false },
    },
  });
