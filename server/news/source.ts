import type { News } from "../../shared/event/news.ts";

/** The news, as far as one role may know it. A news room reads this, never the director. */
export interface NewsSource {
  /** The same object until there is other news. It is kept up to date only while it is watched. */
  read(): News;
  /** Calls back after `read` has changed. Returns how to stop. */
  watch(listener: () => void): () => void;
}
