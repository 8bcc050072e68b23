// Viewers of finished matches, in a process of their own.
import { CHUNK_FRAMES } from "../../../shared/protocol/frame.ts";

async function get(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response;
}

/** Fetches what the page does, and then the replay. Resolves to whether every frame came. */
async function view(path) {
  const { progress } = await (await get(`${path}/header`)).json();
  let frames = 0;
  for (let from = 0; from < progress.frames; from += CHUNK_FRAMES) {
    frames += (await (await get(`${path}/frames?from=${from}`)).json()).length;
  }
  await (await get(`${path}/replay`)).arrayBuffer();
  return frames === progress.result.rounds + 1;
}

/** All at once, each on a match of its own. Resolves to how many saw theirs whole. */
export async function viewAll(url, matches) {
  const views = await Promise.all(matches.map((id) => view(`${url}/api/matches/${id}`).catch(console.error)));
  return views.filter(Boolean).length;
}
