import { syntaxTree } from "@codemirror/language";
import { type EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import type { SyntaxNode } from "@lezer/common";
import { asking } from "./asking.ts";
import { cardOf } from "./card.ts";
import type { Signature } from "./service.ts";

/** A card on the word from `pos` to `end`, or with no `end` on the call that is being typed. */
type Card = Tooltip | undefined;

const showCard = StateEffect.define<Card>();

const card = StateField.define<Card>({
  create: () => undefined,
  update(shown, { effects, docChanged, changes, newSelection: { main } }) {
    for (const effect of effects) if (effect.is(showCard)) return effect.value;
    if (!shown) return shown;
    if (shown.end === undefined) return docChanged ? { ...shown, pos: changes.mapPos(shown.pos) } : shown;
    return docChanged || main.head < shown.pos || main.head > shown.end ? undefined : shown;
  },
  provide: (field) => showTooltip.compute([field], (state) => state.field(field) ?? null),
});

const tooltipOf = (signature: Signature, pos: number): Tooltip => ({
  pos,
  above: true,
  create: () => ({ dom: cardOf(signature) }),
});

async function wordAt(state: EditorState, at: number): Promise<Card> {
  const found = await state.facet(asking)?.ask("explain", state, Math.max(0, at));
  return found && { ...tooltipOf(found, found.from), end: found.to };
}

async function callAt(state: EditorState): Promise<Card> {
  const { head } = state.selection.main;
  const asker = state.facet(asking);
  const call = argumentsAround(syntaxTree(state).resolveInner(head, 0));
  const found = call && asker?.isReady() ? await asker.ask("signature", state, head) : undefined;
  // Above the line that is being typed, even where the call began on an earlier one.
  return found && tooltipOf(found, Math.max(call!.from, state.doc.lineAt(head).from));
}

/** The body of a function that is an argument, such as `perRobot`'s, does not count. */
function argumentsAround(node: SyntaxNode | null): SyntaxNode | undefined {
  if (!node || node.name === "Block") return undefined;
  return node.name === "ArgList" ? node : argumentsAround(node.parent);
}

async function show(view: EditorView, find: (state: EditorState) => Promise<Card>): Promise<void> {
  const { doc, selection } = view.state;
  const found = await find(view.state);
  const isCurrent = view.state.doc === doc && view.state.selection.eq(selection) && view.hasFocus;
  if (isCurrent && (found || view.state.field(card, false))) view.dispatch({ effects: showCard.of(found) });
}

/** Leaves the key to do its other work too. */
function hide(view: EditorView): boolean {
  if (view.state.field(card)) view.dispatch({ effects: showCard.of(undefined) });
  return false;
}

/** The word that the cursor touches, or else the call that it is in. */
async function underCursor(state: EditorState): Promise<Card> {
  const word = state.wordAt(state.selection.main.head);
  return (word && (await wordAt(state, word.from))) || callAt(state);
}

function explain(view: EditorView): boolean {
  show(view, underCursor);
  return true;
}

/** Typing brings up a call's signature. To move the cursor only keeps it up to date. */
const followCall = EditorView.updateListener.of(({ view, state, transactions, docChanged, selectionSet }) => {
  const shown = state.field(card);
  const isTyping = transactions.some((one) => one.isUserEvent("input.type") || one.isUserEvent("input.complete"));
  if (isTyping || ((docChanged || selectionSet) && shown && shown.end === undefined)) show(view, callAt);
});

/** Cards on what the pointer rests on, what a finger taps, what F1 asks about, and the call that is being typed. */
export const explaining = [
  card,
  followCall,
  hoverTooltip(async ({ state }, at, side) => (await wordAt(state, side < 0 ? at - 1 : at)) ?? null, {
    hideOnChange: true,
  }),
  Prec.highest(
    EditorView.domEventObservers({
      keydown: ({ key }, view) => void (key === "Escape" && hide(view)),
      blur: (_, view) => void setTimeout(() => view.hasFocus || view.dispatch({ effects: showCard.of(undefined) })),
      // The cursor follows the tap a moment later.
      click: (event, view) => void ((event as PointerEvent).pointerType !== "mouse" && setTimeout(explain, 50, view)),
    }),
  ),
  keymap.of(["F1", "Mod-Shift-Space"].map((key) => ({ key, run: explain }))),
];
