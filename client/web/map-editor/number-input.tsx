import { useLayoutEffect, useRef } from "preact/hooks";

type Props = {
  value: number;
  label?: string;
  min?: number;
  max: number;
  step?: "any";
  /** Why a number that is in range will not do, or else "". */
  objection?(value: number): string;
  onChange(value: number): void;
};

/** Gives a number once it has been typed to its end. One that will not do is explained, and gives way to the last. */
export function NumberInput({ value, label, min = 0, objection, onChange, ...limits }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function show() {
    input.current!.value = `${value}`;
    input.current!.setCustomValidity("");
  }
  useLayoutEffect(show, [value]);
  function take(field: HTMLInputElement) {
    const typed = field.valueAsNumber || 0;
    field.setCustomValidity((typed !== value && objection?.(typed)) || "");
    if (field.reportValidity()) onChange(typed);
  }
  return (
    <input
      ref={input}
      type="number"
      required
      aria-label={label}
      {...{ min, ...limits }}
      onChange={({ currentTarget }) => take(currentTarget)}
      onBlur={show}
    />
  );
}
