import { useLayoutEffect, useState } from "preact/hooks";

/** Something that changes, and says so. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  /** Returns how to stop. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.#listeners) listener();
  }
}

/** Renders again whenever the observable changes. */
export function useObservable(observable: Observable | undefined): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => observable?.watch(() => setCount((count) => count + 1)), [observable]);
}
