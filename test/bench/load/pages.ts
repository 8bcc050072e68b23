// Open pages, in a process of their own. Each has its own connections, and asks what a browser would.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { Protocol } from "@colyseus/core";
import { WebSocket } from "ws";
import { SHARE_HEADER, STAMP_HEADER } from "../../../shared/event/news.ts";

/** What a page waits for each other page before it asks again, and before it opens a new featured match. */
const [ASKING_MS, OPENING_MS] = [2, 8];

const RELEASE_ROUTES = [
  "matches?status=running",
  "matches?status=queued&limit=13",
  "matches?status=finished&limit=13",
  "tournaments",
];

const pages = [];
const total = { requests: 0, bytes: 0 };

function newPage(url) {
  const agent = new Agent({ keepAlive: true, maxSockets: 6, timeout: 4000 });
  const page = { heard: "" };
  page.send = async (method, path, headers) => {
    total.requests++;
    const options = { method, agent, headers: { "accept-encoding": "gzip", ...headers } };
    const [response] = await once(request(`${url}/api/${path}`, options).end(), "response");
    if (response.statusCode !== 200) throw new Error(`${path} gave status ${response.statusCode}.`);
    return response;
  };
  page.get = async (path, headers) => {
    const response = await page.send("GET", path, headers);
    const { length } = await buffer(response);
    total.bytes += length;
    return response;
  };
  page.join = async (path, onPatch) => {
    const response = await page.send("POST", path);
    const body = await buffer(response);
    const { reservation } = JSON.parse(response.headers["content-encoding"] ? gunzipSync(body) : body);
    const { processId, roomId, sessionId } = reservation;
    const socket = new WebSocket(`${url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`);
    await new Promise((joined, failed) => {
      socket.on("close", failed).on("message", (data) => {
        if (data[0] === Protocol.JOIN_ROOM) socket.send(Buffer.from([Protocol.JOIN_ROOM]));
        if (data[0] === Protocol.ROOM_STATE) joined();
        if (data[0] === Protocol.ROOM_STATE_PATCH) onPatch?.(data);
      });
    });
  };
  pages.push(page);
  return page;
}

const many = (count, open) => Promise.all(Array.from({ length: count }, open));

/** The release's front pages, which fetch their lists whenever they hear of a change. */
export async function openOnRelease(url, count) {
  await many(count, async () => {
    const page = newPage(url);
    (await page.send("GET", "changes")).on("data", async (data) => {
      if (!`${data}`.includes("data:")) return;
      await Promise.all(RELEASE_ROUTES.map((path) => page.get(path)));
      page.heard = "all";
    });
  });
}

/** All at once. */
export async function open(url, count) {
  await many(count, () => {
    const page = newPage(url);
    return page.join("news", (patch) => {
      total.bytes += patch.length;
      page.heard += patch.toString("latin1");
    });
  });
}

/** Resolves once every page has been sent this text, or on the release has fetched its lists. */
export async function hear(text) {
  while (!pages.every(({ heard }) => heard === "all" || heard.includes(text))) await sleep(10);
  for (const page of pages) page.heard = "";
}

const inTurns = (costMs, work) =>
  Promise.all(pages.map((page) => sleep(Math.random() * pages.length * costMs).then(() => work(page))));

/** As pages do whose answer has changed. Resolves to how many different answers they got. */
export async function askShared(path) {
  const answers = await inTurns(ASKING_MS, (page) => page.get(path, { [SHARE_HEADER]: "1" }));
  return new Set(answers.map(({ headers }) => headers[STAMP_HEADER])).size;
}

/** As front pages do when there is a new match to feature. */
export async function feature(id) {
  await inTurns(OPENING_MS, async (page) => {
    await Promise.all([page.get(`matches/${id}/header`), page.get(`matches/${id}`)]);
    await page.join(`matches/${id}/watch`);
  });
}

export function takeTotal() {
  const taken = { ...total };
  Object.assign(total, { requests: 0, bytes: 0 });
  return taken;
}
