import "../styles/command.css";
import { useRef, useState } from "preact/hooks";

/** A line that breaks after a dash would be typed wrongly. */
const FLAG = /(--?\w+)/;

/** Over plain http there is no `navigator.clipboard`, but a selection can still be copied. */
export function Command({ text }: { text: string }) {
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState("");
  function copy() {
    getSelection()!.selectAllChildren(code.current!);
    if (document.execCommand("copy")) setCopied(text);
  }
  return (
    <div class="run">
      <code ref={code}>
        {text.split(FLAG).map((part, index) =>
          index % 2 ? (
            <span key={index} class="flag">
              {part}
            </span>
          ) : (
            part
          ),
        )}
      </code>
      <button type="button" onClick={copy}>
        {copied === text ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
