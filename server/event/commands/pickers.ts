import type { Parts } from "../parts.ts";

/** With their picks: all of them, or those who came from one address. */
export function erasePickers({ store }: Parts, address?: string): void {
  for (const picker of store.picks.pickers()) {
    if (address === undefined || picker.address === address) store.picks.erase(picker);
  }
}
