/** Something a user gave cannot be used. The message is one sentence that names the cause, shown with no stack. */
export class InputError extends Error {
  override name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
