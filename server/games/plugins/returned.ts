import { InputError } from "../../../shared/errors.ts";

/** Notes these views and scenes as they are now. The function that it gives throws if one has changed since. */
export function watchReturned(values: readonly unknown[]): () => void {
  const before = JSON.stringify(values);
  return () => {
    if (JSON.stringify(values) === before) return;
    throw new InputError("step() changed a view or scene that was already returned: return copies of what changes.");
  };
}
