import { useMemo, useState } from "preact/hooks";
import { newSeed } from "../../by-hand/new-seed.ts";
import type { Renderer } from "../../renderers/renderer.ts";
import { ChoiceField } from "../../ui/forms/fields.tsx";
import { FormDialog } from "../../ui/forms/form-dialog.tsx";
import { Thumbnail } from "../board/thumbnail.tsx";
import { UNTITLED, USUAL_SYMMETRY } from "../drafts/first-sketch.ts";
import type { Opened } from "../files.ts";
import type { Kit } from "../kits/kit.ts";
import { SeedField } from "../seed-field.tsx";
import { SizeFields, sizeIn } from "./resize.tsx";

const BLANK = "a blank map";

type Props = {
  kit: Kit;
  renderer: Renderer;
  onBegin(opened: Opened, symmetry?: string): Promise<void>;
  onClose(): void;
};

export function NewMapDialog({ kit, renderer, onBegin, onClose }: Props) {
  const [source, setSource] = useState(BLANK);
  const [seed, setSeed] = useState(newSeed);
  const drawing = useMemo(() => (source === BLANK ? undefined : kit.generated(seed, source)), [source, seed]);
  const scene = useMemo(() => drawing && kit.sceneOf(drawing), [drawing]);
  const named = Object.keys(kit.game.maps!.named).map((name): [string, string] => [name, `The named map ${name}`]);
  const begin = (form: FormData) =>
    drawing
      ? onBegin({ kit, name: `my ${source || "map"}`, drawing })
      : onBegin({ kit, name: UNTITLED, drawing: kit.blank(sizeIn(form)) }, USUAL_SYMMETRY);
  return (
    <FormDialog title="A new map" action={{ verb: "Start", run: begin }} onClose={onClose}>
      <ChoiceField
        name="source"
        label="Start from"
        hint="The map that is open now stays among your drafts."
        choices={[[BLANK, "A blank map"], ["", "A generated map"], ...named]}
        onChoose={setSource}
      />
      {drawing ? (
        <div class="pair">
          <SeedField seed={seed} onChange={setSeed} />
          <Thumbnail {...{ renderer, scene }} pixels={480} />
        </div>
      ) : (
        <SizeFields kit={kit} size={kit.usualSize} />
      )}
    </FormDialog>
  );
}
