import type { WindBand } from '../terrains/music';
import { bandGain, sweptFilter } from './noise';

/** Steers the wind to blow as hard as `gust`, 0 to 1, at `time` on the audio clock. */
export type SteerWind = (bands: readonly WindBand[], gust: number, time: number) => void;

/** Each band loops the noise at its own speed, so that together they never repeat. */
const STREAMS = [
  { playbackRate: 0.37, pan: -0.3 },
  { playbackRate: 0.83, pan: 0.4 },
];

/** Two bands of noise that last as long as the context, and are retuned for each terrain. */
export function createWind(output: AudioNode, buffer: AudioBuffer): SteerWind {
  const { context } = output;
  const streams = STREAMS.map(({ playbackRate, pan }) => {
    const source = new AudioBufferSourceNode(context, { buffer, loop: true, playbackRate });
    const filter = sweptFilter(context, { type: 'bandpass' });
    const level = new GainNode(context, { gain: 0 });
    source.connect(filter).connect(level).connect(new StereoPannerNode(context, { pan })).connect(output);
    source.start();
    return { filter, level, sampleRate: context.sampleRate * playbackRate };
  });

  return (bands, gust, time) => {
    const along = ([lull, gale]: readonly [number, number]) => lull + (gale - lull) * gust;
    streams.forEach(({ filter, level, sampleRate }, index) => {
      const band = bands[index];
      if (!band) return;
      const hz = along(band.hz);
      filter.frequency.linearRampToValueAtTime(hz, time);
      filter.Q.linearRampToValueAtTime(band.q, time);
      level.gain.linearRampToValueAtTime(along(band.level) * bandGain(sampleRate, hz, band.q), time);
    });
  };
}
