import { gunzipSync, strFromU8, strToU8 } from "fflate";
import { type Frame, finishedWith } from "../../../shared/protocol/frame.ts";
import { framesOfClip } from "../../../shared/protocol/frame-delta.ts";
import type { Exported } from "../../../shared/replay/clips.ts";
import { Notes } from "../player/notes.ts";
import { Reel } from "../player/reel.ts";
import { loadRenderer, type OpenShow } from "../player/show.ts";
import { pour } from "./pour.ts";

const held = (id: string) => document.getElementById(id)!.textContent;

export const openExported: OpenShow = async (signal) => {
  const [first, ...clips] = strFromU8(gunzipSync(strToU8(atob(held("match")), true))).split("\n");
  const { header, result, notes, file }: Exported = JSON.parse(first!);
  const reel = new Reel(header, await loadRenderer(held("renderer")), finishedWith(result));
  function* frames() {
    let last: Frame | undefined;
    for (const clip of clips) {
      const unpacked = framesOfClip(header.shape, JSON.parse(clip), last);
      last = unpacked.at(-1);
      yield* unpacked;
    }
  }
  pour(reel, frames(), signal);
  return { reel, file, notes: new Notes(async () => notes), debugging: notes.length > 0 };
};
