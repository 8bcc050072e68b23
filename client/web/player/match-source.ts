import type { RoundTurns } from "../../../shared/replay/turns.ts";
import type { Renderer } from "../renderers/renderer.ts";
import type { FrameBuffer } from "./frame-buffer.ts";
import type { Notes } from "./notes.ts";

/** A match that is open for the player: live, from a file, or held by an exported page. */
export type MatchSource = {
  buffer: FrameBuffer;
  caption?: string | undefined;
  /** By seat, such as "version 7". Only a server knows. */
  bots?: string[];
  /** Why the match is void, or was overturned. */
  ruling?: string | undefined;
  /** Whether this viewer is kept behind play. */
  delayed?: boolean;
  /** Where the viewer may read any bot's notes. */
  notes?: Notes | undefined;
  /** Where the viewer may read any seat's views and actions. */
  turns?: ReadTurns | undefined;
  /** The viewer's own bot. */
  mySeat?: number | undefined;
  /** Whether to start with the receipts and notes in view. */
  debugging?: boolean;
  /** The replay's file, as `replay debug` should be given it. */
  file: string | null;
  saveReplay?(): Promise<void>;
};

/**
 * Gives the rounds from `from` up to, and not including, `to`. It is called once at a time, and only for rounds that
 * a frame shows to have been played. Without `views`, it may leave those out.
 */
export type ReadTurns = (from: number, to: number, views: boolean) => Promise<RoundTurns[]>;

/** Resolves as soon as there is something to show, and goes on filling the frame buffer until `signal` aborts. */
export type OpenMatchSource = (signal: AbortSignal) => Promise<MatchSource>;

export async function loadRenderer(url: string): Promise<Renderer> {
  return (await import(/* @vite-ignore */ url)).default;
}
