import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

// Each field holds what is typed in it, so no refresh of the page's data can touch it. A form reads them as it is sent.

type Common = { name: string; label: string; hint?: string | undefined };

export const Field = ({ label, hint, children }: Omit<Common, "name"> & { children: ComponentChildren }) => (
  <div class="field">
    {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children. */}
    <label>
      <span>{label}</span>
      {children}
    </label>
    {hint && <small>{hint}</small>}
  </div>
);

type TextProps = Common & { initial?: string; placeholder?: string; required?: boolean; maxLength?: number };

export const TextField = ({ label, hint, initial, ...input }: TextProps) => (
  <Field label={label} hint={hint}>
    <input type="text" dir="auto" autocomplete="off" defaultValue={initial ?? ""} {...input} />
  </Field>
);

type NumberProps = Common & {
  initial?: number | null | undefined;
  /** What counts if it is left empty. */
  blank?: unknown;
  min?: number | undefined;
  max?: number | undefined;
  step?: number | "any";
  required?: boolean;
};

export const NumberField = ({ label, hint, initial, blank, min = 0, ...input }: NumberProps) => (
  <Field label={label} hint={hint}>
    <input type="number" defaultValue={`${initial ?? ""}`} placeholder={`${blank ?? ""}`} min={min} {...input} />
  </Field>
);

type ChoiceProps = Common & {
  choices: [value: string, label: string][];
  initial?: string | undefined;
  onChoose?(value: string): void;
};

export function ChoiceField({ name, label, hint, choices, initial, onChoose }: ChoiceProps) {
  const [chosen, setChosen] = useState(initial ?? choices[0]![0]);
  function choose(value: string) {
    setChosen(value);
    onChoose?.(value);
  }
  return (
    <Field label={label} hint={hint}>
      <select name={name} value={chosen} onInput={({ currentTarget }) => choose(currentTarget.value)}>
        {choices.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

type CheckProps = Omit<Common, "name"> & { name?: string; checked?: boolean; onToggle?(checked: boolean): void };

export const CheckField = ({ label, hint, onToggle, ...input }: CheckProps) => (
  <label class="check">
    <input type="checkbox" onChange={({ currentTarget }) => onToggle?.(currentTarget.checked)} {...input} />
    <span>
      {label} {hint && <small>{hint}</small>}
    </span>
  </label>
);

export const Fields = ({ legend, children }: { legend: string; children: ComponentChildren }) => (
  <section class="panel stack" aria-label={legend}>
    <h2>{legend}</h2>
    <div class="fields">{children}</div>
  </section>
);

/** `undefined` where a field is empty or absent, which JSON then leaves out. */
export const textOf = (form: FormData, name: string) => String(form.get(name) ?? "").trim() || undefined;

export const numbersOf = (form: FormData, ...names: string[]) =>
  Object.fromEntries(names.flatMap((name) => (textOf(form, name) ? [[name, Number(form.get(name))]] : [])));
