import { execSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";

/** One file for QuickJS. */
const bundleForSandbox = (entry, name, format) =>
  build({
    configFile: false,
    logLevel: "warn",
    build: {
      lib: { entry, name, formats: [format], fileName: () => `${name}.js` },
      outDir: "dist/server/sandbox/bundles",
      emptyOutDir: false,
      minify: false,
      target: "es2023",
    },
  });

const bundleForWeb = (options) =>
  build({
    root: "client/web",
    base: "./",
    // The house bots also play in the page, which can load only the pure part of the SDK.
    resolve: { alias: { ringside: resolve("client/sdk/helpers.ts") } },
    logLevel: "warn",
    build: { outDir: resolve("dist/web"), emptyOutDir: false, ...options },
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

rmSync("dist", { recursive: true, force: true });
// Output goes to stderr, since `npm run ringside` may build before it prints JSON.
execSync("tsc --noCheck", { stdio: ["ignore", 2, 2] });
await bundleForWeb();
await bundleWebModule("exported.tsx", "exported/player");
for (const entry of readdirSync("client/web/renderers", { withFileTypes: true })) {
  if (entry.isDirectory()) await bundleWebModule(`renderers/${entry.name}/index.ts`, `renderers/${entry.name}`);
}
await bundleForSandbox("client/sdk/helpers.ts", "sdk", "es");
await bundleForSandbox("server/sandbox/guest/index.ts", "guest", "iife");
chmodSync("dist/server/cli/main.js", 0o755);
writeFileSync("dist/.built", "");
