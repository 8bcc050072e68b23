import { gunzipSync, strFromU8, strToU8 } from "fflate";
import { type Frame, finishedWith } from "../../../shared/protocol/frame.ts";
import { framesOfChunk } from "../../../shared/protocol/frame-delta.ts";
import type { Exported } from "../../../shared/replay/chunks.ts";
import { decodeReplay } from "../../../shared/replay/file.ts";
import { FrameBuffer } from "../player/frame-buffer.ts";
import { loadRenderer, type OpenMatchSource } from "../player/match-source.ts";
import { fillFrames } from "./fill-frames.ts";
import { held, heldRules } from "./held.ts";
import { turnsOfJournal } from "./turns.ts";

const bytesOf = (id: string) => strToU8(atob(held(id)), true);

export const openExported: OpenMatchSource = async (signal) => {
  const [first, ...chunks] = strFromU8(gunzipSync(bytesOf("match"))).split("\n");
  const { header, result, file }: Exported = JSON.parse(first!);
  const buffer = new FrameBuffer(header, await loadRenderer(held("renderer")), finishedWith(result));
  function* frames() {
    let last: Frame | undefined;
    for (const chunk of chunks) {
      const unpacked = framesOfChunk(header.shape, JSON.parse(chunk), last);
      last = unpacked.at(-1);
      yield* unpacked;
    }
  }
  fillFrames(buffer, frames(), signal);
  const turns = turnsOfJournal(async () => ({ game: await heldRules(header), ...decodeReplay(bytesOf("replay")) }));
  return { buffer, file, turns };
};
