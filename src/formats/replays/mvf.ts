import { type BinaryFormat, type ByteReader, CLASSIC_LEVELS, lettersAt } from './binary';
import { MouseReplay } from './mouse-replay';

const SIGNATURE = '\x11Minesweeper Clone';
/** The last digit of the copyright's year tells the release. */
const YEAR_DIGIT_AT = 27;
/** Fewer bytes than this after the mines make a damaged MBF board, not a replay. */
const MIN_AFTER_MINES = 24;

/** Minesweeper Clone. Up to 0.96 it has no signature, and begins as an MBF board of a classic level. */
export const MVF: BinaryFormat = {
  name: 'MVF',

  matches: (bytes) =>
    isSigned(bytes) ||
    CLASSIC_LEVELS.some(
      ([width, height, mines]) =>
        [width, height, 0, mines].every((value, at) => bytes[at] === value) &&
        bytes.length >= 4 + 2 * mines + MIN_AFTER_MINES,
    ),

  read(reader) {
    if (!isSigned(reader.bytes)) return readUnsigned(reader);
    reader.skip(YEAR_DIGIT_AT);
    const year = String.fromCharCode(reader.number());
    if (!'5678'.includes(year)) reader.refuse('replay-version');
    // 8 is a modified 0.97.
    return readSigned(reader, year === '5' || year === '8');
  },
};

const isSigned = (bytes: Uint8Array) => lettersAt(bytes, 0, SIGNATURE.length) === SIGNATURE;
const readField = (reader: ByteReader) => reader.field(reader.number(), reader.number(), reader.number(2));
const readHundredths = (reader: ByteReader) => reader.number(2) * 1000 + reader.number() * 10;

/** The file holds which buttons are down at each moment. This turns them into presses and releases. */
function buttonsOf(replay: MouseReplay) {
  let before = [0, 0, 0];
  return (down: [left: number, right: number, middle: number], ms: number, x: number, y: number): void => {
    replay.add(undefined, ms, x, y);
    for (const [button, press] of (['lc', 'rc', 'mc'] as const).entries())
      if (down[button] && !before[button]) replay.add(press, ms, x, y);
    for (const [button, release] of (['lr', 'rr', 'mr'] as const).entries())
      if (!down[button] && before[button]) replay.add(release, ms, x, y);
    before = down;
  };
}

/** Releases 0.97, 2006 and 2007. */
function readSigned(reader: ByteReader, is097: boolean) {
  // The banner ends here, and nine bytes of date, level and mode follow it.
  reader.offset = (is097 ? 74 : 71) + 9;
  const timeMs = is097 ? readHundredths(reader) : reader.number(3);
  const isWon = is097 && reader.number(2) === reader.number(2);
  // Counts of clicks.
  if (is097) reader.skip(6);
  const questions = reader.number() !== 0;
  const layout = reader.mines(readField(reader), (x, y) => [x - 1, y - 1]);
  // The player's name.
  reader.skip(reader.number());

  const replay = new MouseReplay(layout, { questions });
  const setButtons = buttonsOf(replay);
  const length = is097 ? 5 : 6;
  const order = bitOrder(reader.number(2), length);
  const count = reader.number(3);
  const start = reader.offset;
  reader.skip(count * length);
  for (let at = start; at < reader.offset && !replay.hasEnded; at += length) {
    let next = 0;
    const take = (bits: number) => {
      let value = 0;
      for (let bit = 0; bit < bits; bit++) {
        const place = order[next++] ?? 0;
        value |= (((reader.bytes[at + (place >> 3)] ?? 0) >> (place % 8)) & 1) << bit;
      }
      return value;
    };
    const [right, middle, left] = [take(1), take(1), take(1)];
    const [y, x] = is097 ? [take(9), take(9)] : [take(11) - 32, take(11) - 32];
    setButtons([left, right, middle], is097 ? take(7) * 10 + take(10) * 1000 : take(22), x, y);
  }
  return replay.finish({ timeMs, result: isWon ? 'won' : undefined });
}

/** An event's bits are shuffled by a key. Each bit gets a decimal digit from it, and they are read in the digits' order. */
function bitOrder(key: number, bytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(sqrt(key) + 1000), sqrt(sqrt(key + 1000) + 1000)];
  const values = [
    cos(a + 1000),
    sin(sqrt(sqrt(key + 1000))),
    cos(a),
    sin(sqrt(sqrt(key)) + 1000),
    cos(b),
    sin(b),
  ];
  const digits = values.map((value) => String(Math.round(Math.abs(value) * 1e8)).padStart(8, '0')).join('');
  return Array.from({ length: bytes * 8 }, (_, bit) => bit).sort(
    (one, other) => Number(digits[one]) - Number(digits[other]) || one - other,
  );
}

/** How many bytes follow the events: three of time, a name padded to 100 from 0.76 on, and a checksum. */
function endingLength(reader: ByteReader): number {
  const ending = lettersAt(reader.bytes, Math.max(0, reader.bytes.length - 122), 122);
  if (/\d{10}$/.test(ending)) return / {3}\d{10}$/.test(ending) ? 113 : 13;
  // Every event holds a zero byte. A name holds none, and one follows it.
  return ending.length === 122 && ending.indexOf('\0') === 100 ? 125 : reader.refuse('replay-cut');
}

/** Up to 0.96. An event's seconds are one byte, and start again after 255. */
function readUnsigned(reader: ByteReader) {
  const layout = reader.mines(readField(reader));
  const replay = new MouseReplay(layout, { questions: reader.number() !== 0 });
  const setButtons = buttonsOf(replay);
  const start = reader.offset + 1;
  const end = reader.bytes.length - endingLength(reader);
  if (end < start) reader.refuse('replay-cut');
  reader.offset = end;
  const timeMs = readHundredths(reader);

  let [ms, x, y] = [0, 0, 0];
  for (reader.offset = start; reader.offset + 8 <= end; reader.skip(1)) {
    const clock = reader.number() * 1000 + reader.number() * 10;
    const next = ms + ((clock - (ms % 256_000) + 256_000) % 256_000);
    // The list may end in left-over bytes.
    if (next > timeMs) break;
    const down = reader.number();
    [ms, x, y] = [next, reader.signed(), reader.signed()];
    setButtons([down & 1, down & 4, down & 2], ms, x, y);
  }
  // The release that ends the game is not always recorded.
  setButtons([0, 0, 0], ms, x, y);
  return replay.finish({ timeMs });
}
