import type { ComponentChildren } from "preact";
import { Icon } from "../ui/icon.tsx";
import type { Playback } from "./playback.ts";

type Props = {
  playback: Playback;
  mode: string;
  caption: ComponentChildren;
  back: string | undefined;
  /** In place of the game's word on what is coming. */
  children?: ComponentChildren;
};

/** Which match this is, and how far it has come. */
export function Head({ playback: { buffer, round }, mode, caption, back, children }: Props) {
  const { header, renderer } = buffer;
  const frame = buffer.at(round);
  return (
    <header class="arena-head">
      {back && (
        <a class="icon-button" href={back} aria-label="All matches">
          <Icon name="left" />
        </a>
      )}
      <h1>
        {header.title} {caption && <span class="quiet">{caption}</span>}
        {header.budgetFactor && (
          <span class="quiet">
            {caption && " ·"} budget ×{header.budgetFactor}
          </span>
        )}
      </h1>
      <span class="round">
        <span class="quiet">Round</span> <b>{round}</b>
        <span class="quiet"> / {header.roundLimit}</span>
      </span>
      <span class="mode" data-mode={mode}>
        {mode}
      </span>
      {children || <span class="coming">{frame && renderer.status?.(frame.scene)}</span>}
    </header>
  );
}
