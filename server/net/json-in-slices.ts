import type { Steps } from "../../shared/steps.ts";
import { inSlices } from "./slices.ts";

/** A long list as JSON, taken and written an item at a time. */
export function jsonInSlices(items: Iterable<unknown>): Promise<string> {
  function* write(): Steps<string> {
    const texts: string[] = [];
    for (const item of items) {
      texts.push(JSON.stringify(item));
      yield;
    }
    return `[${texts}]`;
  }
  return inSlices(write());
}
