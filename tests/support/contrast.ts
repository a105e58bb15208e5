// Contrast ratios as WCAG defines them, for full colour vision and for each kind of colour blindness.

const toLinear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
const WEIGHTS = [0.2126, 0.7152, 0.0722];
const dot = (row, color) => row.reduce((sum, weight, channel) => sum + weight * color[channel], 0);

/** On linear RGB. The three dichromacies are Machado, Oliveira and Fernandes's (2009) at full severity. */
export const VISIONS = {
  grey: [WEIGHTS, WEIGHTS, WEIGHTS],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

/** Of a colour as three bytes. In grey it is the same as in full colour. */
export function luminance(bytes, vision = 'grey') {
  const linear = bytes.map(toLinear);
  return dot(
    WEIGHTS,
    VISIONS[vision].map((row) => Math.min(1, Math.max(0, dot(row, linear)))),
  );
}

export const ratio = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
export const bytesOf = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
