import { useRef, useState } from "preact/hooks";
import { messageOf } from "../../../shared/errors.ts";
import { ApiError } from "./api.ts";

/** The sentence stays until the next try, so it must still be true once the server is back. */
export const wordsFor = (failure: unknown) =>
  failure instanceof ApiError && failure.status === 0 ? "The server did not answer. Try again." : messageOf(failure);

/** Runs the requests of a part of the page one after another, and keeps an error to be shown there. */
export function useAction() {
  const [pending, setPending] = useState(0);
  const [error, setError] = useState("");
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const busy = pending > 0;
  function run(work: () => Promise<unknown>): void {
    setError("");
    setPending((count) => count + 1);
    last.current = last.current
      .then(work)
      .catch((failure) => setError(wordsFor(failure)))
      .finally(() => setPending((count) => count - 1));
  }
  /** For a form's `onSubmit`. A second press sends nothing while the first is on its way. */
  const submit = (work: (form: FormData) => Promise<unknown>) => (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    if (!busy) run(() => work(form));
  };
  return { busy, error, run, submit, dismiss: () => setError("") };
}
