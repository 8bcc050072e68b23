import { useState } from "preact/hooks";
import { messageOf } from "../../../shared/errors.ts";
import { api } from "../app/api.ts";

export const post = <T>(path: string, body: object = {}) => api<T>(path, { body });
export const patch = <T>(path: string, body: object) => api<T>(path, { method: "PATCH", body });

/** Runs one request at a time for a part of the page, and keeps its error to be shown there. */
export function useAction() {
  const [{ busy, error }, setState] = useState({ busy: false, error: "" });
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setState({ busy: true, error: "" });
    try {
      await work();
      setState({ busy: false, error: "" });
    } catch (failure) {
      setState({ busy: false, error: messageOf(failure) });
    }
  }
  /** For a form's `onSubmit`. */
  const submit = (work: (form: FormData) => Promise<unknown>) => (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    run(() => work(form));
  };
  return { busy, error, run, submit };
}
