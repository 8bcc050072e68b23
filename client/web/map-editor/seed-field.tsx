import { newSeed } from "../by-hand/new-seed.ts";
import { Field } from "../ui/forms/fields.tsx";
import { IconButton } from "../ui/icon.tsx";

/** A seed keeps to what needs no quoting in a command. */
export const SeedField = ({ seed, onChange }: { seed: string; onChange(seed: string): void }) => (
  <div class="with-button">
    <Field label="Seed">
      <input
        type="text"
        autocomplete="off"
        maxLength={40}
        value={seed}
        onChange={({ currentTarget }) => {
          currentTarget.value = currentTarget.value.replace(/\W/g, "") || seed;
          onChange(currentTarget.value);
        }}
      />
    </Field>
    <IconButton icon="again" label="Another seed" onClick={() => onChange(newSeed())} />
  </div>
);
