/** Lengths with no common measure, so that the echoes never line up. */
const DELAYS = [0.0531, 0.0797, 0.1093, 0.1471];
const FEEDBACK = 0.78;
const DAMPING_HZ = 3400;

/**
 * Open air around the sound: four delay lines that feed each other through a Householder matrix.
 * A convolver would stall the main thread while it prepared, and cost a cheap phone far more to run.
 */
export function createReverb(output: AudioNode): AudioNode {
  const { context } = output;
  const mono = { channelCount: 1, channelCountMode: 'explicit' } as const;
  const input = new BiquadFilterNode(context, { ...mono, type: 'highpass', frequency: 220, Q: -3 });
  const merged = new ChannelMergerNode(context, { numberOfInputs: DELAYS.length });
  const lines = new ChannelSplitterNode(context, { numberOfOutputs: DELAYS.length });
  const reflection = new GainNode(context, { gain: -2 / DELAYS.length });
  const stereo = new ChannelMergerNode(context, { numberOfInputs: 2 });
  // Every loop passes through this one chain, so all get the same extra block of delay and stay stable.
  merged
    .connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: DAMPING_HZ, Q: -3 }))
    .connect(new GainNode(context, { gain: FEEDBACK }))
    .connect(lines);
  DELAYS.forEach((delayTime, line) => {
    const delay = new DelayNode(context, { ...mono, delayTime, maxDelayTime: 0.2 });
    input.connect(delay);
    reflection.connect(delay);
    lines.connect(delay, line);
    lines.connect(reflection, line);
    lines.connect(stereo, line, line % 2);
    delay.connect(merged, 0, line);
  });
  stereo.connect(output);
  return input;
}
