import { execSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build as bundle } from "rolldown";
import { build } from "vite";
import { buildDocs } from "./build/docs.mjs";
import { buildJavaLibrary } from "./build/java.mjs";
import { buildKit } from "./build/kit.mjs";
import { noteLibraries, writeLicences } from "./build/licences.mjs";
import { retriableImports } from "./build/preload.mjs";
import { bundlePrograms } from "./build/programs.mjs";
import { buildPython } from "./build/python.mjs";
import { buildPythonEnv } from "./build/python-env.mjs";
import { buildQuickJs } from "./build/quickjs.mjs";
import { buildRules } from "./build/rules.mjs";
import { buildTypes } from "./build/types.mjs";

/** client/web/public/check-browser.js turns older ones away, and says why these are the oldest. */
const OLDEST_BROWSERS = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

/** One file for QuickJS. */
const bundleForSandbox = (entry, name, format) =>
  build({
    configFile: false,
    plugins: [noteLibraries],
    logLevel: "warn",
    build: {
      lib: { entry, name, formats: [format], fileName: () => `${name}.js` },
      outDir: "dist/server/sandbox/bundles",
      emptyOutDir: false,
      minify: false,
      target: "es2023",
    },
  });

const bundleForWeb = (options, plugins = []) =>
  build({
    plugins: [...plugins, noteLibraries],
    root: "client/web",
    base: "./",
    // The house bots also play in the page, which can load only the pure part of the SDK.
    resolve: { alias: { ringside: resolve("client/sdk/helpers.ts") } },
    logLevel: "warn",
    worker: { plugins: () => [noteLibraries], rolldownOptions: { checks: { bundlerTimings: false } } },
    build: { outDir: resolve("dist/web"), emptyOutDir: false, target: OLDEST_BROWSERS, ...options },
  });

/** One ES module that imports nothing, and its styles if it has any. */
const bundleWebModule = (entry, name) =>
  bundleForWeb({
    copyPublicDir: false,
    modulePreload: false,
    rolldownOptions: {
      input: resolve("client/web", entry),
      preserveEntrySignatures: "strict",
      output: { entryFileNames: `${name}.js`, assetFileNames: `${name}[extname]`, codeSplitting: false },
    },
  });

for (const folder of ["build", "dist"]) rmSync(folder, { recursive: true, force: true });
// Output goes to stderr, since `npm run ringside` may build before it prints JSON.
execSync("tsc --noCheck", { stdio: ["ignore", 2, 2] });
await buildTypes();
buildPythonEnv();
buildJavaLibrary();
await bundlePrograms();
await bundleForWeb({}, [retriableImports]);
await bundleWebModule("exported.tsx", "exported/player");
for (const entry of readdirSync("client/web/renderers", { withFileTypes: true })) {
  if (entry.isDirectory()) await bundleWebModule(`renderers/${entry.name}/index.ts`, `renderers/${entry.name}`);
}
await bundleForSandbox("server/sandbox/javascript/guest/helpers/index.ts", "sdk", "es");
await bundleForSandbox("server/sandbox/javascript/guest/index.ts", "guest", "iife");
await bundleForSandbox("server/sandbox/javascript/guest/node/index.ts", "node", "iife");
await bundleForSandbox("server/sandbox/javascript/guest/model.ts", "model", "iife");
await buildQuickJs();
await buildRules();
// What a plug-in's files get for "ringside/game" in the browser.
await bundle({
  input: "client/sdk/game.ts",
  output: { file: "dist/server/games/plugins/game.js", format: "iife", name: "ringsideGame", minify: true },
});
await buildPython();
for (const folder of ["server/sandbox/jail/guest", "server/match/profile/guest"])
  cpSync(folder, `dist/${folder}`, { recursive: true });
writeLicences();
await buildDocs();
await buildKit();
chmodSync("dist/server/commands/main.js", 0o755);
writeFileSync("dist/.built", "");
