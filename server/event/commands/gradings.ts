import type { Parts } from "../parts.ts";

/** With its marks and replays, whether or not it has finished. */
export function eraseGrading({ store, gradings }: Parts, id: string): void {
  store.gradings.erase(gradings.find(id).id);
}
