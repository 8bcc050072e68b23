import { useCallback, useEffect } from "preact/hooks";
import { useRoundInAddress } from "../app/address.ts";
import { dropped } from "../app/dropped.ts";
import { useObservable } from "../app/observable.ts";
import { SourcePlayer } from "../player/source-player.tsx";
import { openFile } from "../sources/file.ts";
import { Layout } from "../ui/layout.tsx";

export default function ReplayPage() {
  useObservable(dropped);
  useEffect(() => () => dropped.close(), []);
  const { file } = dropped;
  const open = useCallback((signal: AbortSignal) => openFile(file!, signal), [file]);
  const address = useRoundInAddress();
  if (file) return <SourcePlayer open={open} page back="#/" caption={file.name} {...address} />;
  return (
    <Layout title="Open a replay">
      <label class="drop-zone">
        <b>Drop a replay file on any page, or choose one</b>
        <span class="quiet">It is played again here, in your browser, and sent nowhere.</span>
        <input type="file" onChange={({ currentTarget }) => dropped.open(currentTarget.files?.[0])} />
      </label>
    </Layout>
  );
}
