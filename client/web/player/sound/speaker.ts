import { Observable } from "../../app/observable.ts";
import { playVoice, VOICES, type Voice } from "./voices.ts";

/** The page's sound. It is never remembered, so that no laptop in a class opens a page aloud. */
class Speaker extends Observable {
  #output: AudioNode | undefined;
  readonly #playedAt = new Map<Voice, number>();

  get on(): boolean {
    return this.#output !== undefined;
  }

  /** A browser lets sound start only from a click or a key. */
  toggle(): void {
    if (this.#output) {
      (this.#output.context as AudioContext).close();
      this.#output = undefined;
    } else {
      const context = new AudioContext();
      this.#output = new DynamicsCompressorNode(context);
      this.#output.connect(context.destination);
      this.play("gain");
    }
    this.changed();
  }

  /** `pan` is from -1 on the left to 1 on the right. */
  play(voice: Voice, { pan = 0, volume = 1 } = {}): void {
    const now = performance.now();
    if (!this.#output || now - (this.#playedAt.get(voice) ?? -Infinity) < VOICES[voice].restMs) return;
    this.#playedAt.set(voice, now);
    const { context } = this.#output;
    const input = new GainNode(context, { gain: volume });
    input.connect(new StereoPannerNode(context, { pan })).connect(this.#output);
    playVoice(voice, input);
  }
}

export const speaker = new Speaker();
