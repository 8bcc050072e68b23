import { EditorView } from "@codemirror/view";
import type { Signature } from "./service.ts";

function element(tag: string, ...children: (string | Node)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** A declaration, and the sentences on it. */
export function cardOf({ code, doc, active }: Signature): HTMLElement {
  const parts = active
    ? [code.slice(0, active[0]), element("b", code.slice(...active)), code.slice(active[1])]
    : [code];
  const sentences = doc.split("`").map((part, index) => (index % 2 ? element("code", part) : part));
  const card = element("div", element("pre", ...parts), doc && element("p", ...sentences));
  return Object.assign(card, { className: "cm-card", role: "tooltip" });
}

export const cardTheme = EditorView.theme({
  ".cm-tooltip": { borderRadius: "0.4em", boxShadow: "0 0.3em 1em #0009" },
  ".cm-tooltip.cm-completionInfo": { padding: "0", whiteSpace: "normal" },
  // With no room beside the list, CodeMirror would lay it over the other choices.
  ".cm-completionInfo[class*=narrow]": {
    inset: "100% auto auto 0 !important",
    width: "100%",
    maxWidth: "none !important",
  },
  ".cm-tooltip-above > .cm-completionInfo[class*=narrow]": { inset: "auto auto 100% 0 !important" },
  ".cm-card": {
    boxSizing: "border-box",
    maxWidth: "min(36em, 94vw)",
    maxHeight: "16em",
    padding: "0.45em 0.7em",
    overflowY: "auto",
    fontWeight: "400",
    overflowWrap: "anywhere",
  },
  // It comes unasked, so a click goes to the code beneath it.
  ".cm-tooltip.cm-card": { pointerEvents: "none" },
  ".cm-card pre, .cm-card code": { margin: "0", fontFamily: "var(--mono)", fontSize: "0.93em", color: "#a5cff0" },
  ".cm-card pre": { whiteSpace: "pre-wrap" },
  ".cm-card b": { color: "var(--text)", textDecoration: "underline" },
  ".cm-card p": { margin: "0.3em 0 0", lineHeight: "1.4" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    minWidth: "16em",
    maxWidth: "min(30em, 94vw)",
    maxHeight: "13.6em",
    fontFamily: "var(--mono)",
    fontWeight: "400",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.25em 0.5em 0.25em 0.2em" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": { background: "#34415c" },
  ".cm-completionDetail": { marginLeft: "1em", color: "var(--quiet)", fontStyle: "normal" },
  ".cm-completionMatchedText": { fontWeight: "700", textDecoration: "none" },
  "@media (hover: none)": { ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { paddingBlock: "0.75em" } },
});
