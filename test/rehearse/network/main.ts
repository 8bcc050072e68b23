// Runs the event in namespaces of its own, so that the machine's network is never touched. They end with its process.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const namespaces = ["--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child"];
const event = fileURLToPath(new URL("event.ts", import.meta.url));
const { status, error } = spawnSync("unshare", [...namespaces, process.execPath, ...process.execArgv, event], {
  stdio: "inherit",
});
if (error) console.error("This run needs Linux, with util-linux, iproute2 and nftables.");
process.exitCode = status ?? 1;
