// Runs the event in namespaces of its own, so that the machine's network is never touched.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

// However this process ends, every process in the namespaces ends with it, and so do the namespaces.
const unshare = ["--pdeathsig=KILL", "unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child"];
const event = [process.execPath, ...process.execArgv, fileURLToPath(new URL("event.ts", import.meta.url))];
// Debian keeps `ip` and `nft` off an ordinary user's PATH.
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
const { status, error } = spawnSync("setpriv", [...unshare, ...event], { env, stdio: "inherit" });
if (error) console.error("This run needs Linux, with util-linux, iproute2 and nftables.");
process.exitCode = status ?? 1;
