import type { Sound } from "../../renderers/renderer.ts";

/** A game's sounds, and the player's own. */
export type Voice = Sound | "lead" | "fanfare";

/** A tone that slides from one pitch to another as it dies away. For noise, the pitch is its filter's. */
type Note = {
  wave: OscillatorType | "noise";
  hz: [from: number, to: number];
  ms: number;
  gain: number;
  afterMs?: number;
};

const tune = (wave: OscillatorType, pitches: number[], stepMs: number, ms: number, gain: number): Note[] =>
  pitches.map((hz, step) => ({ wave, hz: [hz, hz], ms, gain, afterMs: step * stepMs }));

/** `restMs` is the least time between two of a kind, so that a battle is no buzz. */
export const VOICES: Record<Voice, { restMs: number; notes: Note[] }> = {
  nibble: {
    restMs: 120,
    notes: [0, 55, 110].map((afterMs) => ({ wave: "noise", hz: [3800, 2400], ms: 40, gain: 0.5, afterMs })),
  },
  bump: { restMs: 400, notes: [{ wave: "sine", hz: [150, 70], ms: 110, gain: 0.3 }] },
  shot: {
    restMs: 110,
    notes: [
      { wave: "square", hz: [880, 160], ms: 110, gain: 0.07 },
      { wave: "noise", hz: [2600, 700], ms: 70, gain: 0.3 },
    ],
  },
  hit: {
    restMs: 130,
    notes: [
      { wave: "triangle", hz: [220, 60], ms: 130, gain: 0.35 },
      { wave: "noise", hz: [1200, 300], ms: 90, gain: 0.4 },
    ],
  },
  gain: { restMs: 250, notes: tune("sine", [784, 1175], 70, 180, 0.18) },
  fall: { restMs: 180, notes: [{ wave: "noise", hz: [900, 120], ms: 320, gain: 0.9 }] },
  knockout: {
    restMs: 300,
    notes: [
      { wave: "noise", hz: [1400, 80], ms: 700, gain: 1.2 },
      { wave: "sawtooth", hz: [330, 41], ms: 650, gain: 0.2 },
      { wave: "sine", hz: [110, 35], ms: 600, gain: 0.5 },
    ],
  },
  rise: { restMs: 700, notes: [58, 61].map((hz) => ({ wave: "sawtooth", hz: [hz, 2 * hz], ms: 600, gain: 0.12 })) },
  alarm: { restMs: 1500, notes: tune("square", [622, 466, 622, 466], 190, 240, 0.08) },
  lead: { restMs: 1500, notes: tune("triangle", [523, 659, 784], 70, 220, 0.22) },
  fanfare: {
    restMs: 2000,
    notes: [
      ...tune("sawtooth", [392, 523, 659], 130, 220, 0.12),
      ...tune("sawtooth", [523, 659, 784, 1047], 0, 1600, 0.08).map((note) => ({ ...note, afterMs: 400 })),
    ],
  },
};

const SILENT = 0.001;
/** A note that began at full strength would click. */
const ATTACK_S = 0.005;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

export function playVoice(voice: Voice, output: AudioNode): void {
  const { context } = output;
  for (const { wave, hz, ms, gain, afterMs = 0 } of VOICES[voice].notes) {
    const start = context.currentTime + afterMs / 1000;
    const end = start + ms / 1000;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + ATTACK_S);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noiseOf(context) })
        : new OscillatorNode(context, { type: wave });
    const pitched =
      source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context, { type: "bandpass" }));
    (pitched as OscillatorNode | BiquadFilterNode).frequency
      .setValueAtTime(hz[0], start)
      .exponentialRampToValueAtTime(hz[1], end);
    pitched.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }
}

function noiseOf(context: BaseAudioContext): AudioBuffer {
  if (!noises.has(context)) {
    const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    noises.set(context, noise);
  }
  return noises.get(context)!;
}
