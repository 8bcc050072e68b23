import { liveEncodingOf } from "../../../server/watch/live-encoding.ts";
import zombies from "../../../shared/games/zombies/index.ts";
import { framesOf, simulationOf } from "../../../shared/replay/resimulate.ts";
import { bigZombiesMatches } from "../big-matches.ts";
import { whole } from "../load/server.ts";
import type { Row } from "../row.ts";

function weigh({ name, replay }) {
  const standing = { queued: false, pause: null, beat: 0 };
  const encoding = liveEncodingOf(zombies, { ...standing, frame: null });
  let [patches, scenes] = [0, 0];
  for (const frame of framesOf(simulationOf(zombies, replay), replay)) {
    // In real play, answer times differ from round to round.
    for (const receipt of frame.receipts) receipt.tookMs = frame.round / 10;
    patches += encoding.patchTo({ ...standing, frame }).length;
    scenes += JSON.stringify(frame.scene).length;
  }
  const rounds = replay.journal.length;
  return { name, patch: patches / rounds, scene: scenes / rounds, share: patches / scenes };
}

export default async function spectatorByteRows(): Promise<Row[]> {
  const matches = (await bigZombiesMatches()).map(weigh).sort((a, b) => b.share - a.share);
  const [{ name, patch, scene, share }] = matches;
  return [
    {
      work: `A spectator's bytes a round in zombies (${name}, the worst of ${matches.length})`,
      measured: `${whole(patch)}: ${share.toFixed(3)} of the scene`,
      baseline: `${whole(scene)} as JSON`,
      target: "0.1",
      holds: share <= 0.1,
    },
  ];
}
