import "../../styles/clip.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../../../shared/errors.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { formatNumber, formatSize } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { save } from "../../ui/save.ts";
import type { AutoCamera } from "../board/auto-camera.ts";
import type { Viewpoint } from "../board/paint.ts";
import { type Playback, SPEEDS } from "../playback.ts";
import { lengthMsOf } from "./film.ts";
import { KINDS, type Kind, makeClip, objectionTo } from "./kinds.ts";

/** It offers what has just been seen. */
const USUAL_MS = 8000;

type Props = { playback: Playback; auto: AutoCamera; viewpoint: Viewpoint; onClose(): void };

export function ClipDialog({ playback, auto, viewpoint, onClose }: Props) {
  const { buffer } = playback;
  const [choice, setChoice] = useState(() => {
    const rounds = Math.ceil(USUAL_MS / buffer.header.paceMs);
    const to = playback.round || Math.min(rounds, Math.max(1, buffer.head));
    return { from: `${Math.max(0, to - rounds)}`, to: `${to}`, speed: "1", kind: "gif" };
  });
  const [work, setWork] = useState<{ share?: number; saved?: File; failure?: string }>({});
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);

  const kind = choice.kind as Kind;
  const [from, to] = [Number.parseFloat(choice.from), Number.parseFloat(choice.to)];
  const take = { from, to, speed: Number(choice.speed), viewpoint, camera: auto.on ? undefined : auto.camera };
  const objection = objectionTo(buffer, take, kind);
  const isBusy = work.share !== undefined;
  const field = (name: keyof typeof choice) => ({
    value: choice[name],
    disabled: isBusy,
    onInput({ currentTarget }: Event) {
      setChoice({ ...choice, [name]: (currentTarget as HTMLInputElement).value });
      setWork({});
    },
  });

  async function make(event: Event) {
    event.preventDefault();
    setWork({ share: 0 });
    try {
      const saved = await makeClip(buffer, take, kind, closing.signal, (share) => setWork({ share }));
      save(saved, saved.name);
      setWork({ saved });
    } catch (error) {
      setWork({ failure: messageOf(error) });
    }
  }

  return (
    <Dialog title="Save a clip" onClose={onClose}>
      <form class="clip" onSubmit={make}>
        <label>
          From round <input type="number" min={0} {...field("from")} />
        </label>
        <label>
          To round <input type="number" min={1} {...field("to")} />
        </label>
        <label>
          Speed
          <select {...field("speed")}>
            {SPEEDS.map((speed) => (
              <option key={speed} value={speed}>
                {speed}×
              </option>
            ))}
          </select>
        </label>
        <label>
          As a
          <select {...field("kind")}>
            {Object.entries(KINDS).map(([name, { noun }]) => (
              <option key={name} value={name}>
                {noun}
              </option>
            ))}
          </select>
        </label>
        <Notice>{objection ?? work.failure}</Notice>
        {!objection && (
          <p class="quiet" role="status">
            {work.saved
              ? `Saved ${work.saved.name}, ${formatSize(work.saved.size)}.`
              : `It lasts ${formatNumber(lengthMsOf(buffer, take) / 1000)} seconds, and shows ${auto.on ? "what the automatic camera chooses" : "the board as you have it"}.`}
          </p>
        )}
        {isBusy && <progress aria-label="Making the clip" value={work.share} />}
        <footer>
          <button type="button" onClick={onClose}>
            {isBusy ? "Cancel" : "Close"}
          </button>
          <button type="submit" class="primary" disabled={isBusy || objection !== undefined}>
            Save
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
