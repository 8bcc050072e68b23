import type { Size } from "../../player/board/camera.ts";
import { ChoiceField, NumberField, numbersOf } from "../../ui/forms/fields.tsx";
import { FormDialog } from "../../ui/forms/form-dialog.tsx";
import type { Easel } from "../easel.ts";
import type { Kit } from "../kits/kit.ts";

export const SizeFields = ({ kit, size }: { kit: Kit; size: Size }) => (
  <div class="pair">
    <NumberField name="width" label="Width" initial={size.width} min={1} max={kit.sideLimit} required />
    <NumberField name="height" label="Height" initial={size.height} min={1} max={kit.sideLimit} required />
  </div>
);

export const sizeIn = (form: FormData) => numbersOf(form, "width", "height") as Size;

const anchors = (first: string, last: string): [string, string][] => [
  ["0.5", "On both sides"],
  ["1", first],
  ["0", last],
];

export function ResizeDialog({ easel, onClose }: { easel: Easel; onClose(): void }) {
  const { kit, drawing, size } = easel;
  const resize = (form: FormData) =>
    easel.change(kit.resized(drawing, sizeIn(form), { x: Number(form.get("x")), y: Number(form.get("y")) }));
  return (
    <FormDialog title="Resize the map" action={{ verb: "Resize", run: resize }} onClose={onClose}>
      <SizeFields kit={kit} size={size} />
      <div class="pair">
        <ChoiceField name="x" label="Add or cut columns" choices={anchors("On the left", "On the right")} />
        <ChoiceField name="y" label="Add or cut rows" choices={anchors("At the top", "At the bottom")} />
      </div>
      <p class="quiet">It stays symmetric if each side changes by an even number. Undo brings back what is cut off.</p>
    </FormDialog>
  );
}
