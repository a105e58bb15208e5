import { clamp } from '../core/clamp';
import type { Note, Strike } from '../terrains/note';
import { bandGain, sweptFilter } from './noise';

export interface Voice {
  /** When it has died away, on the audio clock. */
  end: number;
  /** Ends it early, without a click. */
  fade(seconds: number): void;
  disconnect(): void;
}

/** Any quicker, and an edge is heard as a click. */
const SHORTEST_ATTACK = 0.005;
const ONCE: readonly Strike[] = [[0, 1]];
/** Time constants that take a rise to 95%, and a fall to −60 dB. */
const RISE = 3;
const FALL = 7;

/** Turns a note into nodes that start at `start`. */
export function startVoice(note: Note, start: number, output: AudioNode, noise: AudioBuffer): Voice {
  const { context } = output;
  const { attack = SHORTEST_ATTACK, hold = 0, decay, strikes = ONCE, q = 1 } = note;
  const end = start + (strikes.at(-1)?.[0] ?? 0) + attack + hold + decay;
  const envelope = new GainNode(context, { gain: 0 });
  const chain = note.wave === 'noise' ? band(note, start, context, noise) : tone(note, start, end, context);
  chain.push(envelope);
  if (note.pan) chain.push(new StereoPannerNode(context, { pan: clamp(note.pan, -1, 1) }));
  chain.forEach((node, index) => node.connect(chain[index + 1] ?? output));
  const extras = vibrato(note, start, chain[0]);
  const nodes = [...chain, ...extras];
  const stop = (time: number) => {
    for (const node of nodes) if (node instanceof AudioScheduledSourceNode) node.stop(time);
  };
  stop(end);

  // A panner gives each side 3 dB less than an unpanned voice gets.
  const level =
    note.level *
    (note.pan ? Math.SQRT2 : 1) *
    (note.wave === 'noise' ? bandGain(context.sampleRate, note.hz, q) : 1);
  // Only targets, never ramps: a target can be overtaken at any moment without a jump.
  for (const [offset, strength] of strikes) {
    envelope.gain.setTargetAtTime(level * strength, start + offset, attack / RISE);
    envelope.gain.setTargetAtTime(0, start + offset + attack + hold, decay / FALL);
  }

  return {
    end,
    fade(seconds) {
      const now = context.currentTime;
      if (this.end <= now + seconds) return;
      envelope.gain.cancelScheduledValues(now);
      envelope.gain.setTargetAtTime(0, now, seconds / FALL);
      this.end = now + seconds;
      stop(this.end);
    },
    disconnect() {
      for (const node of nodes) node.disconnect();
    },
  };
}

function band(note: Note, start: number, context: BaseAudioContext, buffer: AudioBuffer): AudioNode[] {
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const filter = sweptFilter(context, { type: 'bandpass', frequency: note.hz, Q: note.q ?? 1 });
  slide(filter.frequency, note, start);
  // Each burst takes another stretch of the noise.
  source.start(start, (start + note.hz) % buffer.duration);
  return [source, filter];
}

function tone(note: Note, start: number, end: number, context: BaseAudioContext): AudioNode[] {
  const source = new OscillatorNode(context, { type: note.wave as OscillatorType, frequency: note.hz });
  slide(source.frequency, note, start);
  source.start(start);
  if (!note.cutoff) return [source];
  const filter = sweptFilter(context, { type: 'lowpass', frequency: note.cutoff[0] });
  filter.frequency.setValueAtTime(note.cutoff[0], start).exponentialRampToValueAtTime(note.cutoff[1], end);
  return [source, filter];
}

function slide(frequency: AudioParam, { hz, slide }: Note, start: number): void {
  if (!slide) return;
  frequency.value = hz * slide.from;
  frequency.setValueAtTime(hz * slide.from, start).exponentialRampToValueAtTime(hz, start + slide.seconds);
}

function vibrato({ vibrato }: Note, start: number, source: AudioNode | undefined): AudioNode[] {
  if (!vibrato || !(source instanceof OscillatorNode)) return [];
  const wobble = new OscillatorNode(source.context, { frequency: vibrato.hz });
  const depth = new GainNode(source.context, { gain: vibrato.cents });
  wobble.connect(depth).connect(source.detune);
  wobble.start(start);
  return [wobble, depth];
}
