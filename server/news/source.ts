import type { News } from "../../shared/event/news.ts";

/** The news, as far as one role may know it. A news room reads this, never the director. */
export interface NewsSource {
  /** The same object until there is other news. It is kept up to date only while it is watched. */
  read(): News;
  /** Calls back after `read` has changed. Returns how to stop. */
  watch(listener: () => void): () => void;
}

/** The news of another process. Set it before anything reads it. */
export class NewsCopy implements NewsSource {
  readonly #listeners = new Set<() => void>();
  #news!: News;

  readonly set = (news: News): void => {
    this.#news = news;
    for (const listener of this.#listeners) listener();
  };

  read(): News {
    return this.#news;
  }

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
