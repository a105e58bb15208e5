import { type BinaryFormat, type ByteReader, lettersAt } from './binary';
import { MouseReplay, type Stated } from './mouse-replay';

const SIGNATURE = '*rmv';
/** By their codes, from 1, which is a move. */
const EVENTS = [undefined, 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'] as const;
const ENDINGS = new Map<number, Stated['result']>([
  [15, 'lost'],
  [16, 'won'],
  [17, undefined],
]);
const SHORT_MOVE = 28;
/** Version 1 counts pixels from the corner of the window. */
const FIELD_IN_WINDOW = [12, 56] as const;

/** Viennasweeper. The header gives the length of each section. */
export const RMV: BinaryFormat = {
  name: 'RMV',

  matches: (bytes) => lettersAt(bytes, 0, SIGNATURE.length) === SIGNATURE,

  read(reader) {
    reader.skip(SIGNATURE.length);
    const version = reader.number(2);
    if (version !== 1 && version !== 2) reader.refuse('replay-version');
    // The program, in version 2, and the file's length.
    reader.skip(version === 1 ? 4 : 6);
    const texts = (version === 1 ? reader.number(2) : 0) + reader.number(2) + reader.number(2);
    reader.skip(2);
    const [hasFlags, propertyCount] = [reader.number(2) > 0, reader.number(2)];
    const extensions = version === 2 ? reader.number(2) : 0;
    // Two more lengths come before the texts, and a date after them.
    reader.skip(6 + texts + 4);

    const layout = reader.mines(reader.field(reader.number(), reader.number(), reader.number(2)));
    const flags = Array.from({ length: hasFlags ? reader.number(2) : 0 }, () => ({
      x: reader.number(),
      y: reader.number(),
    }));
    const properties = Array.from({ length: propertyCount }, () => reader.number());
    const square = (version === 2 && properties[6]) || 16;
    reader.skip(extensions);

    const replay = new MouseReplay(layout, { square, questions: properties[0] === 1 });
    for (const { x, y } of flags) replay.add('pf', 0, x * square, y * square);
    return replay.finish(readEvents(reader, replay, version));
  },
};

function readEvents(reader: ByteReader, replay: MouseReplay, version: number): Stated {
  const [left, top] = version === 1 ? FIELD_IN_WINDOW : [0, 0];
  let ms = 0;
  for (;;) {
    const code = reader.number();
    if (ENDINGS.has(code)) return { result: ENDINGS.get(code), timeMs: reader.number(3) };
    if (code >= 1 && code <= EVENTS.length) {
      ms = reader.number(3);
      reader.skip(1);
      replay.add(EVENTS[code - 1], ms, reader.signed() - left, reader.signed() - top);
    } else if (code === SHORT_MOVE && version === 2) {
      ms += reader.number();
      reader.skip(1);
      replay.add(undefined, ms, 0, 0);
    } else if (code >= 9 && code < SHORT_MOVE) {
      // A cell's new look, which the rules work out for themselves.
      reader.skip(2);
    } else if (code === 0 && version === 1) {
      // A date.
      reader.skip(4);
    } else reader.refuseByte();
  }
}
