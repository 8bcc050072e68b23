// Browsers that come with an empty cache, in a process of their own.
import { once } from "node:events";
import { Agent, get } from "node:http";
import { finished } from "node:stream/promises";
import pLimit from "p-limit";
import { launch } from "../../support/chromium.ts";

/** All that Chromium fetches to show the match's page. */
export async function pathsOf(url, match) {
  const browser = await launch();
  const page = await browser.newPage();
  const paths = [];
  page.on("request", (request) => request.method() === "GET" && paths.push(request.url().slice(url.length)));
  await page.goto(`${url}/#/matches/${match}`, { waitUntil: "networkidle" });
  await page.locator(".arena .card").first().waitFor();
  await browser.close();
  return paths;
}

/** Each on a connection of its own, 200 at a time. Resolves to the bytes of a visit. */
export async function visit(urls, paths, count) {
  let bytes = 0;
  const inTurn = pLimit(200);
  async function visitAs(nth) {
    const agent = new Agent({ keepAlive: true });
    for (const path of paths) {
      const sent = get(urls[nth % urls.length] + path, { agent, headers: { "accept-encoding": "gzip" } });
      const [response] = await once(sent, "response");
      if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}`);
      await finished(response.on("data", ({ length }) => (bytes += length)));
    }
    agent.destroy();
  }
  await Promise.all(Array.from({ length: count }, (_, nth) => inTurn(visitAs, nth)));
  return bytes / count;
}
