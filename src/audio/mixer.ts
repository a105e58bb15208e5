import { createReverb } from './reverb';

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  ambience: number;
  effects: number;
  muted: boolean;
}

export const CHANNELS = ['music', 'ambience', 'effects'] as const;
export type Channel = (typeof CHANNELS)[number];

export interface Mixer {
  inputs: Record<Channel, AudioNode>;
  setVolumes(volumes: Volumes): void;
  /** Fades the whole output in or out. */
  setAudible(isAudible: boolean): void;
  /** How much of the sound comes back as reverberation, 0 to 1. */
  setSpace(space: number): void;
  /** Pushes the music down for a while. */
  duck(seconds: number): void;
}

/** How long the whole output takes to fade out. */
export const FADE_OUT_SECONDS = 0.12;
const DUCKED = 0.08;
const BALANCE: Record<Channel, number> = { music: 1.5, ambience: 1.25, effects: 1 };
const SENDS: Record<Channel, number> = { music: 0.3, ambience: 0.3, effects: 0.14 };
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.2 };
/** A compressor adds make-up gain of its own, 3.4 dB at these settings. The output takes some of it back. */
const TRIM = 0.82;

/** Loudness is heard on a curve. Anything that is not a volume counts as the nearest that is. */
const gainOf = (volumes: Volumes, channel: Channel) =>
  volumes[channel] > 0 ? BALANCE[channel] * Math.min(1, volumes[channel]) ** 2 : 0;

export function createMixer(context: BaseAudioContext, volumes: Volumes): Mixer {
  const gain = (value: number) => new GainNode(context, { gain: value });
  const glide = (param: AudioParam, value: number, seconds: number) =>
    param.cancelScheduledValues(context.currentTime).setTargetAtTime(value, context.currentTime, seconds);

  const limiter = new DynamicsCompressorNode(context, LIMITER);
  const gate = gain(0);
  limiter.connect(gate).connect(context.destination);
  const space = gain(0);
  space.connect(createReverb(limiter));

  const faders = { music: gain(0), ambience: gain(0), effects: gain(0) };
  for (const channel of CHANNELS) {
    faders[channel].gain.value = gainOf(volumes, channel);
    faders[channel].connect(limiter);
    faders[channel].connect(gain(SENDS[channel])).connect(space);
  }
  const ducker = gain(1);
  ducker.connect(faders.music);

  return {
    inputs: { ...faders, music: ducker },
    setVolumes(next) {
      for (const channel of CHANNELS) glide(faders[channel].gain, gainOf(next, channel), 0.02);
    },
    setAudible(isAudible) {
      glide(gate.gain, isAudible ? TRIM : 0, FADE_OUT_SECONDS / 10);
      if (!isAudible) gate.gain.setValueAtTime(0, context.currentTime + FADE_OUT_SECONDS);
    },
    setSpace: (amount) => glide(space.gain, amount, 0.3),
    duck(seconds) {
      glide(ducker.gain, DUCKED, 0.02).setTargetAtTime(1, context.currentTime + seconds, 0.8);
    },
  };
}
