import { type EditorState, Facet } from "@codemirror/state";
import type { Service } from "./service.ts";

export type Ask = <Question extends keyof Service>(
  question: Question,
  state: EditorState,
  at: number,
) => Promise<ReturnType<Service[Question]> | undefined>;

type Asker = { ask: Ask; isReady(): boolean };

/** How to ask about the file that is open, where its language has a service. */
export const asking = Facet.define<Asker, Asker | undefined>({ combine: ([asker]) => asker });
