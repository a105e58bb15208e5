// One game, written in each binary format: a dig, a flag, a dig, and a dig that wins 1.25 s later.

/** On 8×8, a wall down column 5 and two mines beyond it. There is an opening on each side. */
export const MINES = [...Array.from({ length: 8 }, (_, y) => [5, y]), [6, 0], [7, 0]];
/** `[event, ms, column, row]`, with the first dig at 0. */
const CLICKS = [
  ['lc', 0, 0, 0],
  ['lr', 0, 0, 0],
  ['rc', 300, 5, 3],
  ['rr', 350, 5, 3],
  ['lc', 500, 6, 1],
  ['lr', 600, 6, 1],
  ['lc', 1200, 7, 7],
  ['lr', 1250, 7, 7],
];
export const TIME_MS = 1250;

const number = (value, length) => Array.from({ length }, (_, at) => (value >> (8 * (length - 1 - at))) & 255);
const letters = (text) => [...Buffer.from(text, 'latin1')];
const zeros = (length) => Array(length).fill(0);
const file = (...parts) => Uint8Array.from(parts.flat(3));
const inPixels = (clicks, square = 16) =>
  clicks.map(([event, ms, x, y]) => [event, ms, x * square + 3, y * square + 3]);
const CODES = { lc: 2, lr: 3, rc: 4, rr: 5, pf: 8, cc: 9, l: 10, r: 11 };

export function avf({ clicks = CLICKS, time = '2.25', marks = false, size = [3] } = {}) {
  const kinds = { lc: 3, lr: 5, rc: 9, rr: 17 };
  const events = inPixels(clicks).map(([event, ms, x, y]) => {
    const second = Math.floor(ms / 1000) + 1;
    return [kinds[event], 0, second, x, (ms % 1000) / 10, 0, 0, y];
  });
  const summary = `[${marks ? '\x11' : '\x7f'}9[0|1.2.2031.10:00:00:00|1.10:00:01:25|B3T${time}]`;
  const mines = MINES.map(([x, y]) => [y + 1, x + 1]);
  return file([52, 9, 9, 9, 9], size, mines, letters(summary), [7, 7, 7], events, zeros(8));
}

/** Its clock starts `lead` ms before the first dig. */
export function evf(version, { clicks = CLICKS, lead = 400, summary = 0x80 } = {}) {
  const rows = Array.from({ length: 8 }, (_, row) =>
    MINES.reduce((bits, [x, y]) => bits | (y === row ? 0x80 >> x : 0), 0),
  );
  const head = [version, summary, 0, 8, 8, 0, 10, 24, 0, 0, 0, 3];
  const placed = inPixels(clicks, 24).map(([event, ms, x, y]) => [CODES[event], ms + lead, x, y]);
  if (version === 3) {
    const events = placed.map(([code, ms, x, y]) => [code, number(ms, 3), number(x, 2), number(y, 2)]);
    return file(head, number(TIME_MS, 3), letters('Name\0'.repeat(8)), rows, events, [255]);
  }
  const events = placed.map(([code, ms, x, y], at) => {
    const [, lastMs, lastX, lastY] = placed[at - 1] ?? zeros(4);
    return [255, number(ms - lastMs, 2), code, 0, number(x - lastX, 2), number(y - lastY, 2)];
  });
  const texts = letters('Name\0'.repeat(summary & 0x08 ? 6 : 4));
  const others = [111, 0, 1, 1, 200, 0, zeros(10), 201, 0, 0, 0, letters('a\0'), 82, 0];
  const figures = [0, 1, letters('pace\0')];
  return file(head, number(TIME_MS, 4), zeros(18), texts, [0, 2, 7, 7], rows, figures, events, others, [0]);
}

export function rmv(version, { flags = [] } = {}) {
  const [left, top, square] = version === 1 ? [12, 56, 16] : [0, 0, 24];
  const events = inPixels(CLICKS, square).map(([event, ms, x, y]) => [
    [CODES[event], number(ms, 3), 0, number(x + left, 2), number(y + top, 2)].flat(),
    version === 1 ? [9, 0, 0] : [28, 0, 0],
  ]);
  const flagged = flags.length > 0 ? [0, flags.length, ...flags.flat()] : [];
  const lengths = [3, 2, 28, flagged.length];
  const head =
    version === 1
      ? [zeros(4), [1, ...lengths, 4].map((length) => number(length, 2)), zeros(6), letters('\n')]
      : [zeros(6), [...lengths, 7, 2].map((length) => number(length, 2)), zeros(6)];
  const properties = version === 1 ? zeros(4) : [0, 0, 0, 0, 3, 0, square, 0, 0];
  const board = [zeros(4), 8, 8, 0, 10, MINES];
  const ending = [16, number(TIME_MS, 3)];
  return file(
    letters('*rmv\0'),
    [version],
    head,
    letters('5.0\0\0'),
    board,
    flagged,
    properties,
    events,
    ending,
  );
}

/** `[left, right, ms, x, y]`: which buttons are down after each event. */
const buttons = (clicks) =>
  inPixels(clicks).map(([event, ...rest]) => [Number(event === 'lc'), Number(event === 'rc'), ...rest]);
const hundredths = (ms) => [number(Math.floor(ms / 1000), 2), (ms % 1000) / 10];

export function unsignedMvf({ ending = `${'Name'.padEnd(100)}\0${'\xab'.repeat(20)}\0`, pause = 0 } = {}) {
  const paused = CLICKS.map(([event, ms, ...place], at) => [event, ms + at * pause, ...place]);
  const events = buttons(paused).map(([left, right, ms, x, y]) => [
    [Math.floor(ms / 1000) % 256, (ms % 1000) / 10, left + 4 * right],
    [0, x, 0, y, 0],
  ]);
  return file([8, 8, 0, 10], MINES, [0, 0], events, hundredths(paused.at(-1)[1]), letters(ending));
}

/** The digits that the key 0 gives to the bits of an event. */
const DIGITS = '380567696129367697868270826879547629329264647766';

export function signedMvf(year) {
  const is097 = year === 2005;
  const length = is097 ? 5 : 6;
  const places = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((digit) =>
    [...DIGITS.slice(0, length * 8).matchAll(new RegExp(`${digit}`, 'g'))].map(({ index }) => index),
  );
  const bits = (value, count) => Array.from({ length: count }, (_, bit) => (value >> bit) & 1);
  const events = buttons(CLICKS).map(([left, right, ms, x, y]) => {
    const rest = is097
      ? [bits(y, 9), bits(x, 9), bits((ms % 1000) / 10, 7), bits(Math.floor(ms / 1000), 10)]
      : [bits(y + 32, 11), bits(x + 32, 11), bits(ms, 22)];
    const bytes = zeros(length);
    for (const [at, bit] of [right, 0, left, ...rest.flat()].entries())
      bytes[places[at] >> 3] |= bit << (places[at] % 8);
    return bytes;
  });
  const banner = letters(`\x11Minesweeper Clone\t2004-${year}`.padEnd(is097 ? 74 : 71));
  const time = is097 ? [hundredths(TIME_MS), 0, 3, 0, 3, zeros(6)] : number(TIME_MS, 3);
  const board = [8, 8, 0, 10, MINES.map(([x, y]) => [x + 1, y + 1])];
  return file(
    banner,
    zeros(9),
    time,
    [0],
    board,
    letters('\x04Name'),
    [0, 0],
    number(events.length, 3),
    events,
  );
}
