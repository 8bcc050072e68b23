import { LANGUAGES, type LanguageName } from "../../../shared/code/languages.ts";

type Props = { choices: LanguageName[]; value: LanguageName | undefined; onPick(language: LanguageName): void };

/** It always shows the draft's language, which changes only once another bot is open. */
export function LanguagePicker({ choices, value, onPick }: Props) {
  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    const picked = select.value as LanguageName;
    select.value = value ?? "";
    onPick(picked);
  }
  return (
    <select aria-label="Language" value={value ?? ""} onChange={pick}>
      {!value && <option value="">Language</option>}
      {[...new Set([...choices, value ?? []].flat())].map((language) => (
        <option key={language} value={language}>
          {language === "wasm" && value !== "wasm" ? "C, Rust, Go…" : LANGUAGES[language].title}
        </option>
      ))}
    </select>
  );
}
