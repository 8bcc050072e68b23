import { execSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";

// Output goes to stderr, since `npm run ringside` may build before it prints JSON.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

rmSync("dist", { recursive: true, force: true });
run("tsc --noCheck");
run("vite build client/web --logLevel warn");
chmodSync("dist/server/cli/main.js", 0o755);
writeFileSync("dist/.built", "");
