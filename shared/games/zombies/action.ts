import type { Action } from "./schemas.ts";

const FAR_KEY = 2 ** 30;

/**
 * V8 lays out an object with keys up to a few thousand as an array, which takes 16 KB for each action in a journal.
 * One that has held a far key stays a hash table.
 */
export function emptyAction(): Action {
  const action: Action = {};
  action[FAR_KEY] = [];
  delete action[FAR_KEY];
  return action;
}
