import type { MatchView } from "./views.ts";

export type ScreenView = {
  /** What the projector must show before anything else, oldest first. */
  due: MatchView[];
  /** Whether a projector has asked lately. */
  present: boolean;
};
