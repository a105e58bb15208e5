import { RATE } from './offline';

export const during = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
export const peak = (samples) => samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
export const rms = (samples) =>
  Math.sqrt(samples.reduce((sum, value) => sum + value * value, 0) / samples.length);
export const decibels = (ratio) => 20 * Math.log10(ratio);
export const minus = (a, b) => a.map((value, index) => value - b[index]);
/** When the samples first rise above −80 dB, or null. */
export function firstSound(samples) {
  const index = samples.findIndex((value) => Math.abs(value) > 1e-4);
  return index < 0 ? null : index / RATE;
}

/** The RMS of each stretch of `seconds`. */
export const envelope = (samples, seconds) =>
  Array.from({ length: Math.floor(samples.length / RATE / seconds) }, (_, index) =>
    rms(during(samples, index * seconds, (index + 1) * seconds)),
  );

/** The moments at which the sound leaps above all of the 40 ms before. */
export function onsets(samples, floor = 0.004) {
  const step = 0.005;
  const levels = envelope(samples, step);
  const found = [];
  levels.forEach((level, index) => {
    const before = Math.max(...levels.slice(Math.max(0, index - 9), Math.max(0, index - 1)));
    const isApart = index * step - (found.at(-1) ?? -1) > 0.1;
    if (level > floor && level > 2.5 * before && isApart) found.push(index * step);
  });
  return found;
}

/** The strength of one frequency, under a Hann window. */
export function strengthAt(samples, hz) {
  const turn = 2 * Math.cos((2 * Math.PI * hz) / RATE);
  let [last, older] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    const part = index / samples.length;
    const next = samples[index] * Math.sin(Math.PI * part) ** 2 + turn * last - older;
    older = last;
    last = next;
  }
  return (4 * Math.sqrt(last * last + older * older - turn * last * older)) / samples.length;
}

/** The strongest pitch, in semitones above `root`, to a third of one. */
export function strongestPitch(samples, root, lowest, highest) {
  const tried = Array.from({ length: (highest - lowest) * 3 + 1 }, (_, index) => lowest + index / 3);
  const strengths = tried.map((pitch) => strengthAt(samples, root * 2 ** (pitch / 12)));
  const strength = Math.max(...strengths);
  return { pitch: tried[strengths.indexOf(strength)], strength };
}

export async function filtered(samples, ...filters) {
  const context = new OfflineAudioContext(1, samples.length, RATE);
  const buffer = context.createBuffer(1, samples.length, RATE);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  filters
    .reduce((node, options) => node.connect(new BiquadFilterNode(context, options)), source)
    .connect(context.destination);
  source.start();
  return (await context.startRendering()).getChannelData(0);
}

/** A phone's speaker: 24 dB an octave below 500 Hz. */
export function throughPhone(samples) {
  const highPass = { type: 'highpass', frequency: 500, Q: -3 };
  return filtered(samples, highPass, highPass);
}

/** The sharpest bend in the wave. A click is a bend far sharper than the tone's own. */
export function sharpestBend(samples) {
  return peak(samples.subarray(2).map((value, index) => value - 2 * samples[index + 1] + samples[index]));
}

export function correlation(a, b) {
  const centred = (values) => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  };
  const dot = (u, v) => u.reduce((sum, value, index) => sum + value * v[index], 0);
  const [x, y] = [centred(a), centred(b)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}
