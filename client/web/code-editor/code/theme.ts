import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// Pale, since saturated colour belongs to the bots.
const syntax = HighlightStyle.define([
  { tag: tags.comment, color: "#8f9bb3", fontStyle: "italic" },
  { tag: tags.keyword, color: "#c5b3f0" },
  { tag: [tags.string, tags.regexp], color: "#a8d8b9" },
  { tag: [tags.number, tags.bool, tags.null], color: "#f0c9a0" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "#a5cff0" },
  { tag: [tags.typeName, tags.className], color: "#9fdcdc" },
  { tag: [tags.punctuation, tags.operator], color: "var(--quiet)" },
]);

const surfaces = EditorView.theme(
  {
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", fontWeight: "400", lineHeight: "1.55" },
    ".cm-content": { padding: "0.6em 0" },
    // The rest of a wrapped line is indented.
    ".cm-line": { paddingLeft: "9ch", textIndent: "-8ch" },
    ".cm-gutters": { background: "var(--board)", color: "#7d89a1", border: "none" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#ffffff0a" },
    ".cm-tooltip, .cm-panels": { background: "var(--card)", border: "1px solid var(--grid)" },
    ".cm-lintRange-error": { backgroundColor: "#ff5c6c26" },
  },
  { dark: true },
);

export const theme = [surfaces, syntaxHighlighting(syntax)];
