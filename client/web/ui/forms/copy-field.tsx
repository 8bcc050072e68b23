import { useRef, useState } from "preact/hooks";

/** Over plain http there is no `navigator.clipboard`, but a selection can still be copied. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy() {
    input.current!.select();
    setCopied(document.execCommand("copy"));
  }
  return (
    <div class="field">
      <span>{label}</span>
      <div class="copy-field">
        <input ref={input} readOnly value={text} aria-label={label} onBlur={() => setCopied(false)} />
        <button type="button" onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
    </div>
  );
}
