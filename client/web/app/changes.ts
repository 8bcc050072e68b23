import { Observable } from "./observable.ts";

const RETRY_MS = 2000;

/**
 * The server's word that something changed, on one stream for all who listen. A browser opens only six connections
 * to a server, so a tab gives its stream up while it is hidden or nothing listens.
 */
class Changes extends Observable {
  #stream: EventSource | undefined;
  #listening = 0;

  constructor() {
    super();
    document.addEventListener("visibilitychange", () => this.#adjust());
  }

  override watch(listener: () => void): () => void {
    const stop = super.watch(listener);
    this.#listening++;
    this.#adjust();
    return () => {
      stop();
      this.#listening--;
      this.#adjust();
    };
  }

  #adjust(): void {
    if (this.#listening > 0 && !document.hidden) this.#stream ??= this.#open();
    else this.#close();
  }

  #open(): EventSource {
    const stream = new EventSource("api/changes");
    stream.onopen = stream.onmessage = () => this.changed();
    // A browser would retry by itself, but not after a proxy's error page.
    stream.onerror = () => {
      this.#close();
      this.changed();
      setTimeout(() => this.#adjust(), RETRY_MS);
    };
    return stream;
  }

  #close(): void {
    this.#stream?.close();
    this.#stream = undefined;
  }
}

export const changes = new Changes();
