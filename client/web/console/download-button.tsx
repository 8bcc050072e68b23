import { download } from "../app/api.ts";
import { useAction } from "../app/use-action.ts";
import { Notice } from "../ui/notice.tsx";

/** Saves what one of the organiser's routes gives. */
export function DownloadButton({ label, path, file }: { label: string; path: string; file(): string }) {
  const { busy, error, run } = useAction();
  return (
    <>
      <button type="button" disabled={busy} onClick={() => run(() => download(path, file()))}>
        {label}
      </button>
      <Notice>{error}</Notice>
    </>
  );
}
