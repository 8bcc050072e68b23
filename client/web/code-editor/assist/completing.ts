import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  type CompletionSource,
  closeCompletion,
  completionKeymap,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { Prec, type Text } from "@codemirror/state";
import { type Command, type KeyBinding, keymap } from "@codemirror/view";
import { asking } from "./asking.ts";
import { cardOf, cardTheme } from "./card.ts";
import type { Choices } from "./service.ts";

const WORD = /[\p{L}\p{N}_$#]*$/u;

/** `follows` is where a member or a string begins. Unlike a name, it can hardly be anything but one of the list. */
type Option = Completion & { follows?: number };

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  if (/Comment/.test(syntaxTree(state).resolveInner(pos, -1).name)) return null;
  const asker = state.facet(asking);
  const plain = await plainChoices(context);
  const word = context.matchBefore(WORD)!.text;
  const isDue = explicit || (word ? !/^\d/.test(word) : context.matchBefore(/[."'[]/));
  if (!asker || !isDue || (plain && !asker.isReady())) return plain;
  // Or the list would wait for this answer, which may never come.
  if (!asker.isReady()) context.addEventListener("abort", () => {}, { onDocChange: true });
  const found = await asker.ask("complete", state, pos);
  if (!found || (found.of === "names" && !word && !explicit)) return null;
  const options = optionsOf(found);
  const labels = new Set(options.map(({ label }) => label));
  const more = found.of === "names" ? plain?.options.filter(({ label, apply }) => apply || !labels.has(label)) : [];
  return { from: found.from, options: [...options, ...(more ?? [])], validFor: /^[\p{L}\p{N}_$#]*$/u };
}

/** What CodeMirror knows by itself: a language's keywords and snippets, and the names in the file. */
async function plainChoices(context: CompletionContext): Promise<CompletionResult | null> {
  const sources = context.state.languageDataAt<CompletionSource>("autocomplete", context.pos);
  const results = (await Promise.all(sources.map((source) => source(context)))).filter((result) => result !== null);
  return results[0] ? { from: results[0].from, options: results.flatMap(({ options }) => options) } : null;
}

const optionsOf = ({ of, from, choices }: Choices): Option[] =>
  choices.map(({ label, kind, type, rank = 0, explanation }) => ({
    label,
    type: kind,
    boost: 10 - rank,
    ...(type && { detail: type }),
    ...(explanation && { info: () => cardOf(explanation) }),
    ...(of !== "names" && { follows: from }),
  }));

/** The texts in which the list was asked for, or moved in, by a key. */
const browsed = new WeakSet<Text>();

const browsing = ({ run, ...binding }: KeyBinding): KeyBinding => ({
  ...binding,
  run: (view) => run!(view) && Boolean(browsed.add(view.state.doc)),
});

/** Enter starts a line, unless a choice was moved to, or it finishes a member or a string that was begun. */
const acceptIfMeant: Command = (view) => {
  const { state } = view;
  const { head } = state.selection.main;
  const { label = "", follows = head }: Partial<Option> = selectedCompletion(state) ?? {};
  const typed = state.sliceDoc(follows, head);
  const finishes = typed !== "" && typed !== label && label.toLowerCase().startsWith(typed.toLowerCase());
  return (finishes || browsed.has(state.doc)) && acceptCompletion(view);
};

/** Closes the list, and leaves the key to do its own work. */
const closeAndPass: Command = (view) => closeCompletion(view) && false;

export const completing = [
  autocompletion({ override: [complete], defaultKeymap: false, activateOnTypingDelay: 40 }),
  Prec.highest(
    keymap.of([
      ...completionKeymap.filter(({ key }) => key !== "Enter").map(browsing),
      { key: "Enter", run: acceptIfMeant },
      { key: "Tab", run: acceptCompletion },
      { key: "Mod-Enter", run: closeAndPass },
    ]),
  ),
  cardTheme,
];
