// The pages whose commands run side by side: a cluster, and a server behind nginx.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { start } from "../support/cli.ts";
import { freePort, startRedis } from "../support/cluster.ts";
import { quietFolder } from "../support/data.ts";
import { samplesIn } from "../support/guide.ts";
import { pathOf, testWith } from "../support/needs.ts";
import { until } from "../support/server.ts";
import { fieldsLike } from "./like.ts";
import { EATER } from "./plans.ts";
import { commandsIn, openTerminal } from "./terminal.ts";

// Debian keeps it off a plain user's PATH.
const NGINX = pathOf("nginx") ?? pathOf("/usr/sbin/nginx");
const nginxTest = testWith("bash", "curl", "openssl", "redis-server", { name: "nginx", isThere: Boolean(NGINX) });

async function ask({ run }, url, body) {
  const options = `-sf -H "Authorization: Bearer $RINGSIDE_ADMIN_TOKEN" ${body ? `-d '${JSON.stringify(body)}'` : ""}`;
  return JSON.parse((await run(`curl ${options} ${url}`)).output.stdout);
}

testWith(
  "bash",
  "curl",
  "redis-server",
)("a worker joins the cluster, and is listed as in the sample", async () => {
  const [redis, serve, worker] = samplesIn("cluster.md", "sh").flatMap(commandsIn);
  const terminal = openTerminal(["curl", "redis-server"]);
  const [redisPort, port] = [terminal.allow(await freePort()), terminal.allow(await freePort())];
  terminal.replace("192.168.1.20", `127.0.0.1:${redisPort}`);
  await terminal.run(`${redis} --bind 127.0.0.1 --port ${redisPort}`);
  await terminal.run(`${serve} --port ${port} --data "${quietFolder()}"`);
  await terminal.run(worker);
  const [sample] = JSON.parse(samplesIn("cluster.md", "json")[0]);
  const listed = await until(async () => (await ask(terminal, `http://127.0.0.1:${port}/api/workers`))[0]);
  expect(listed).toEqual({ ...fieldsLike(sample), games: sample.games });
});

/** Runs nginx as one process, with all that it writes in the terminal's folder. */
async function startNginx({ folder, localised, save }, site) {
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const http = [...temporary, "access_log off;", localised(site)].join("\n");
  save("nginx.conf", `daemon off; master_process off; pid nginx.pid; error_log stderr; events {} http { ${http} }`);
  const nginx = start(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  // It writes this file once it listens, and prints nothing.
  await until(
    () => existsSync(join(folder, "nginx.pid")) || expect(nginx.child.exitCode, nginx.output.stderr).toBeNull(),
  );
}

nginxTest.for(["", "/contest"])("nginx serves the event and a worker at '%s/'", async (prefix) => {
  const [serve, connect, worker, certify] = samplesIn("proxy.md", "sh").flatMap(commandsIn);
  const [site, prefixed, workers] = samplesIn("proxy.md", "nginx");
  const trust = { NODE_EXTRA_CA_CERTS: "cert.pem", CURL_CA_BUNDLE: "cert.pem" };
  const terminal = openTerminal(["curl", "openssl"], trust);
  const redis = await startRedis();
  const [tls, port, workerPort] = [await freePort(), await freePort(), await freePort()];
  for (const own of [tls, port, workerPort, redis.port]) terminal.allow(own);
  const origin = `https://127.0.0.1:${tls}`;
  const replacements = {
    "https://ring.example.org/worker-1": `${origin}/worker-1`,
    "https://ring.example.org": origin + prefix,
    "DNS:ring.example.org": "IP:127.0.0.1",
    "ring.example.org": "127.0.0.1",
    "redis://:PASSWORD@127.0.0.1": redis.url,
    "/etc/ssl/ringside/": "",
    "listen 443": `listen 127.0.0.1:${tls}`,
    ":2567/": `:${port}/`,
    ":2568/": `:${workerPort}/`,
    "--port 2568": `--port ${workerPort}`,
  };
  for (const pair of Object.entries(replacements)) terminal.replace(...pair);

  await terminal.run(certify);
  const located = site.replace(/ *location \/ {.*?}\n/s, (root) => (prefix ? prefixed : root) + workers);
  await startNginx(terminal, located);
  await terminal.run(`${serve} --port ${port} --redis ${redis.url} --data "${quietFolder()}"`);
  await terminal.run(worker);
  terminal.save("bot.ts", EATER);
  const bot = await terminal.run(connect);

  const api = `${origin}${prefix}/api`;
  await until(async () => (await ask(terminal, `${api}/workers`))[0]?.reachable);
  await ask(terminal, `${api}/matches`, { game: "maze", players: ["ada"], rounds: 3, tickMs: 0, deadlineMs: 60_000 });
  await bot.waitFor(/after 3 rounds/);
  expect(await ask(terminal, `${api}/workers`)).toMatchObject([{ url: `${origin}/worker-1`, reachable: true }]);
  expect(bot.output.stderr).not.toMatch(/fault/);
});
