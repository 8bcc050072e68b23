import { callGame } from "../games/failure.ts";
import type { Game } from "../games/game.ts";
import { checkAnswerPart } from "../input.ts";
import type { Receipt } from "./journal.ts";

type Answered = { receipt: Receipt; answer?: { action?: unknown } | undefined };

export type Judged = { action: unknown; receipt: Receipt };

/** The action that the rules get for a turn: none for a miss, or for an answer that does not fit the game's schema. */
export function judge({ actionSchema }: Game, { receipt, answer }: Answered): Judged {
  if (receipt.status !== "ok" || answer?.action === null) return { action: null, receipt };
  const checked = callGame("actionSchema", () => checkAnswerPart(actionSchema, answer?.action, "action"));
  if (checked.ok) return { action: checked.value, receipt };
  return { action: null, receipt: { ...receipt, status: "invalid", fault: checked.message } };
}
