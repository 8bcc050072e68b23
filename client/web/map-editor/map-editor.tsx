import { useEffect, useMemo, useState } from "preact/hooks";
import { InputError } from "../../../shared/errors.ts";
import { faultIn } from "../../../shared/games/finding.ts";
import { NAME_LIMIT } from "../../../shared/names.ts";
import { queryOf, readAddress } from "../app/address.ts";
import { useMe } from "../app/me.ts";
import { useObservable } from "../app/observable.ts";
import { useAction } from "../app/use-action.ts";
import { newSeed } from "../by-hand/new-seed.ts";
import { useDrops } from "../code-editor/files/use-drops.ts";
import { Camera } from "../player/board/camera.ts";
import type { Renderer } from "../renderers/renderer.ts";
import { isolated } from "../ui/format.ts";
import { GameTabs } from "../ui/game-tabs.tsx";
import { Layout } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { save } from "../ui/save.ts";
import { AddToEventDialog } from "./dialogs/add-to-event.tsx";
import { NewMapDialog } from "./dialogs/new-map.tsx";
import { OpenMapDialog } from "./dialogs/open-map.tsx";
import { Sketch } from "./drafts/sketch.ts";
import { DrawingArea } from "./drawing-area.tsx";
import { fileOf, type Opened, openMapFile } from "./files.ts";
import { KITS } from "./kits/index.ts";
import { type Lineup, TrialPage } from "./trial/trial-page.tsx";

type Props = { sketch: Sketch; renderer: Renderer; onOpen(sketch: Sketch): void };

/** One draft, and all that can be done with it as a whole. */
export function MapEditor({ sketch, renderer, onOpen }: Props) {
  useObservable(sketch);
  const { easel, store, draft } = sketch;
  const { kit } = easel;
  const isOrganiser = useMe()?.role === "organiser";
  const camera = useMemo(() => new Camera(), []);
  const [shown, setShown] = useState<"new" | "open" | "add" | "trial">();
  const [lineup, setLineup] = useState<Lineup>(() => ({ seed: newSeed() }));
  const [message, setMessage] = useState("");
  const { error, run, dismiss } = useAction();
  const close = () => setShown(undefined);

  useEffect(() => {
    dismiss();
    setMessage("");
  }, [draft.text]);
  // So that a reload opens this draft, whichever is the newest by then.
  useEffect(() => {
    if (readAddress().path !== "/maps") return;
    history.replaceState(null, "", `#/maps?${queryOf({ game: draft.game, draft: draft.id })}`);
  }, [draft.id]);

  const begin = async (opened: Opened, symmetry?: string) => onOpen(await Sketch.begin(store, opened, symmetry));
  useDrops((dropped) =>
    run(async () => {
      const [first, second] = await dropped;
      if (!first || second) throw new InputError("Drop one map file at a time.");
      await begin(await openMapFile(first.file, kit));
    }),
  );
  const fault = () => faultIn(kit.review(easel.drawing))?.cause;
  function saveFile() {
    const file = fileOf(sketch.opened);
    save(file, file.name);
    const cause = fault();
    setMessage(cause ? `It is saved as it is. The editor opens it again, but a match would refuse it: ${cause}.` : "");
  }
  const ifPlayable = (next: "add" | "trial") => () =>
    run(async () => {
      const cause = fault();
      if (cause) throw new InputError(`It cannot be played yet: ${cause}.`);
      setShown(next);
    });

  if (shown === "trial") {
    return <TrialPage {...{ sketch, renderer, lineup }} onLineup={setLineup} onSave={saveFile} onBack={close} />;
  }
  const actions = (
    <>
      <GameTabs games={KITS.map(({ game }) => game)} current={draft.game} />
      <div class="row map-actions">
        <input
          type="text"
          dir="auto"
          aria-label="The map's name"
          maxLength={NAME_LIMIT}
          value={draft.name}
          onInput={({ currentTarget }) => sketch.rename(currentTarget.value)}
        />
        <button type="button" onClick={() => setShown("new")}>
          New…
        </button>
        <button type="button" onClick={() => setShown("open")}>
          Open…
        </button>
        <button type="button" title="Save the file (Ctrl+S)" onClick={saveFile}>
          Save
        </button>
        {isOrganiser && (
          <button type="button" onClick={ifPlayable("add")}>
            Add to the event…
          </button>
        )}
        <button type="button" class="primary" onClick={ifPlayable("trial")}>
          Play it
        </button>
      </div>
    </>
  );
  return (
    <Layout title="Map editor" actions={actions} fills>
      <Notice>{sketch.state === "unkept" && "This browser cannot keep the map, so save it as a file."}</Notice>
      <Notice>{sketch.isCopy && "This map was also changed in another tab. Both are kept, as two drafts."}</Notice>
      {(error || message) && (
        <div class="notice link-notice" data-tone={error ? "bad" : "good"} role={error ? "alert" : "status"}>
          <p>{error || message}</p>
          <button type="button" onClick={() => (error ? dismiss() : setMessage(""))}>
            Close
          </button>
        </div>
      )}
      {shown === "new" && <NewMapDialog {...{ kit, renderer }} onBegin={begin} onClose={close} />}
      {shown === "open" && <OpenMapDialog {...{ sketch, onOpen }} onClose={close} />}
      {shown === "add" && (
        <AddToEventDialog
          sketch={sketch}
          onAdded={({ name }) =>
            setMessage(`The event now has the map “${isolated(name)}”. The console offers it wherever a map is chosen.`)
          }
          onClose={close}
        />
      )}
      <DrawingArea {...{ sketch, renderer, camera }} onSave={saveFile} />
    </Layout>
  );
}
