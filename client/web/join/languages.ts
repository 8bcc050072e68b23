import { LANGUAGES, type LanguageName } from "../../../shared/code/languages.ts";
import type { EventView } from "../../../shared/event/views.ts";

/** Those in which this server takes hand-ins. */
export const languagesOf = (event: EventView) =>
  (Object.keys(LANGUAGES) as LanguageName[]).filter((language) => language !== "java" || "jail" in event);
