import { execSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { build } from "vite";

// Output goes to stderr, since `npm run ringside` may build before it prints JSON.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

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

rmSync("dist", { recursive: true, force: true });
run("tsc --noCheck");
run("vite build client/web --logLevel warn");
await bundleForSandbox("client/sdk/helpers.ts", "sdk", "es");
await bundleForSandbox("server/sandbox/guest/index.ts", "guest", "iife");
chmodSync("dist/server/cli/main.js", 0o755);
writeFileSync("dist/.built", "");
