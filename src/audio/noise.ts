import type { Random } from '../core/random';

const SAMPLES = 2 ** 17;

/** The one buffer behind every drum, gust and blast. */
export function createNoise(context: BaseAudioContext, random: Random): AudioBuffer {
  const buffer = context.createBuffer(1, SAMPLES, context.sampleRate);
  const samples = buffer.getChannelData(0);
  // Inlined, as this runs before the compiler has warmed up. The sequence is Marsaglia's xorshift.
  let bits = Math.floor(random() * 2 ** 31) | 1;
  for (let index = 0; index < SAMPLES; index++) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    samples[index] = bits / 2 ** 31;
  }
  return buffer;
}

/** The gain that makes a band of that noise as strong as a unit sine, at any sample rate. */
export function bandGain(sampleRate: number, hz: number, q: number): number {
  const width = (Math.PI * Math.min(hz, sampleRate / 4)) / (sampleRate * q);
  return Math.sqrt((1.5 * (1 + width)) / width);
}

/** A filter that follows a sweep once a block, not once a sample: far cheaper, and it sounds the same. */
export function sweptFilter(context: BaseAudioContext, options: BiquadFilterOptions): BiquadFilterNode {
  const filter = new BiquadFilterNode(context, options);
  filter.frequency.automationRate = 'k-rate';
  filter.Q.automationRate = 'k-rate';
  return filter;
}
