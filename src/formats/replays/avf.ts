import { type BinaryFormat, type ByteReader, CLASSIC_LEVELS, lettersAt } from './binary';
import type { ButtonEvent } from './mouse';
import { MouseReplay } from './mouse-replay';

const LEVEL_AT = 5;
const FIRST_LEVEL = 3;
const CUSTOM = 6;
/** The first byte is the release, as 52 for 0.52. */
const MAX_RELEASE = 60;

/** Two bytes before the bracket, 17 stands for question marks. The time that ends it is one second over. */
// oxlint-disable-next-line no-control-regex
const SUMMARY = /([\x11\x7f])[^]\[[0-3]\|[^\]]*?B\d+T(\d+[.,]\d+)\]/;
const SUMMARY_WITHIN = 400;

const MOVE = 1;
const EVENTS = new Map<number, ButtonEvent>([
  [3, 'lc'],
  [11, 'sc'],
  [5, 'lr'],
  [21, 'lr'],
  [9, 'rc'],
  [17, 'rr'],
  [145, 'rr'],
  [33, 'mc'],
  [65, 'mr'],
  [193, 'mr'],
]);

/** Minesweeper Arbiter. It has no signature, so a file is known by its level and a first mine that fits. */
export const AVF: BinaryFormat = {
  name: 'AVF',

  matches(bytes) {
    const [level = 0, a = 0, b = 0, , , row = 0, column = 0] = bytes.subarray(LEVEL_AT);
    const fits = (y: number, x: number, width: number, height: number) =>
      x >= 1 && y >= 1 && x <= width && y <= height;
    const [width = 0, height = 0] = CLASSIC_LEVELS[level - FIRST_LEVEL] ?? [];
    const hasMine = level === CUSTOM ? fits(row, column, a + 1, b + 1) : fits(a, b, width, height);
    return (bytes[0] ?? 0) <= MAX_RELEASE && hasMine;
  },

  read(reader) {
    reader.skip(LEVEL_AT);
    const [width, height, count] = CLASSIC_LEVELS[reader.number() - FIRST_LEVEL] ?? [
      reader.number() + 1,
      reader.number() + 1,
      reader.number(2),
    ];
    const layout = reader.mines(reader.field(width, height, count), (row, column) => [column - 1, row - 1]);

    const letters = lettersAt(reader.bytes, reader.offset, SUMMARY_WITHIN);
    const summary = SUMMARY.exec(letters);
    if (!summary) return letters.length < SUMMARY_WITHIN ? reader.refuse('replay-cut') : reader.refuseByte();
    const [{ length }, marks, seconds = ''] = summary;
    reader.skip(summary.index + length);

    const replay = new MouseReplay(layout, { questions: marks === '\x11' });
    readEvents(reader, replay);
    return replay.finish({
      timeMs: Math.max(0, Math.round(Number(seconds.replace(',', '.')) * 1000) - 1000),
    });
  },
};

/** Eight bytes each, with the halves of x, y and the seconds interleaved. Seconds count from 1, and 0 ends the list. */
function readEvents(reader: ByteReader, replay: MouseReplay): void {
  const { bytes } = reader;
  const isKind = (kind = 0) => kind === MOVE || EVENTS.has(kind);
  // Filler of no fixed length comes before the first event, which is in second 1.
  const isFirst = (at: number) => isKind(bytes[at]) && bytes[at + 2] === 1 && bytes[at + 6] === 0;
  while (!isFirst(reader.offset)) reader.skip(1);

  for (;;) {
    const start = reader.offset;
    reader.skip(8);
    const pair = (high: number, low: number) => (bytes[start + high] ?? 0) * 256 + (bytes[start + low] ?? 0);
    const [kind = 0, hundredths = 0] = [bytes[start], bytes[start + 4]];
    if (pair(6, 2) === 0) return;
    if (!isKind(kind) || hundredths > 99) reader.refuseByte();
    replay.add(EVENTS.get(kind), (pair(6, 2) - 1) * 1000 + hundredths * 10, pair(1, 3), pair(5, 7));
  }
}
