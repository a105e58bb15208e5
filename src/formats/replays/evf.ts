import { allCells, areaOf } from '../../core/grid';
import type { Layout } from '../../core/layout';
import type { Field } from '../../core/levels';
import type { BinaryFormat, ByteReader } from './binary';
import { MouseReplay } from './mouse-replay';

/** Bits of the second byte, and of the third. */
const WON = 0x80;
const TRANSCODED = 0x08;
const NO_QUESTIONS = 0x80;
const MIN_SQUARE = 5;

/** By their codes, from 1, which is a move. */
const EVENTS = [undefined, 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'] as const;
const PAUSE = 255;

/** Metasweeper. It has no signature, so a file is known by its version, its unused bits and a field that makes sense. */
export const EVF: BinaryFormat = {
  name: 'EVF',

  matches(bytes) {
    const [version = 0, summary = 0, settings = 0, rows = 0, columns = 0, high = 0, low = 0, square = 0] =
      bytes;
    const mines = high * 256 + low;
    const hasField = mines > 0 && mines < rows * columns && square >= MIN_SQUARE;
    return version >= 2 && version <= 9 && (summary & 0x07) === 0 && (settings & 0x1f) === 0 && hasField;
  },

  read(reader) {
    const version = reader.number();
    if (version !== 3 && version !== 4) reader.refuse('replay-version');
    const [summary, settings, rows, columns] = [
      reader.number(),
      reader.number(),
      reader.number(),
      reader.number(),
    ];
    const field = reader.field(columns, rows, reader.number(2));
    const square = reader.number();
    // The mode and the 3BV.
    reader.skip(4);
    const timeMs = reader.number(version === 3 ? 3 : 4);

    // Names, dates, the country and the device.
    if (version === 4) reader.skip(18);
    skipTexts(reader, version === 3 ? 8 : summary & TRANSCODED ? 6 : 4);
    if (version === 4) reader.skip(reader.number(2));

    // Metasweeper has no question marks, whatever its setting says. A game from another program may.
    const questions = (summary & TRANSCODED) !== 0 && (settings & NO_QUESTIONS) === 0;
    const replay = new MouseReplay(readLayout(reader, field), { square, questions });
    (version === 3 ? readEvents : readRelativeEvents)(reader, replay);
    return replay.finish({ timeMs, result: summary & WON ? 'won' : undefined });
  },
};

function skipTexts(reader: ByteReader, count: number): void {
  for (let left = count; left > 0; left--) reader.skipText();
}

/** A bit for each cell, the highest first. */
function readLayout(reader: ByteReader, field: Field): Layout {
  const { bytes, offset } = reader;
  reader.skip(Math.ceil(areaOf(field) / 8));
  const mines = allCells(field).filter((cell) => (bytes[offset + (cell >> 3)] ?? 0) & (0x80 >> (cell % 8)));
  if (mines.length !== field.mineCount) reader.refuseByte();
  return { width: field.width, height: field.height, mines };
}

/** Version 3. The list ends in 0 if a checksum follows, and else in 255. */
function readEvents(reader: ByteReader, replay: MouseReplay): void {
  for (let code = reader.number(); code !== 0 && code !== 255; code = reader.number()) {
    if (code > EVENTS.length) reader.refuseByte();
    replay.add(EVENTS[code - 1], reader.number(3), reader.number(2), reader.number(2));
  }
}

/** Version 4. Times and places are steps from the event before. Events that are not the mouse's only take time. */
function readRelativeEvents(reader: ByteReader, replay: MouseReplay): void {
  // The names of the program's own figures.
  skipTexts(reader, reader.number(2));
  let [ms, x, y] = [0, 0, 0];
  for (let code = reader.number(); code !== 0; code = reader.number()) {
    const isOfGame = code >= 81 && code <= 99;
    const isOfCell = code >= 100 && code <= 121;
    const isFigure = code === 200 || code === 201;
    if (code > EVENTS.length && !isOfGame && !isOfCell && !isFigure && code !== PAUSE) reader.refuseByte();
    ms += reader.number(code === PAUSE ? 2 : 1);
    if (isOfCell || isFigure) reader.skip(code === 200 ? 10 : 2);
    if (code === 201) reader.skipText();
    if (code > EVENTS.length) continue;
    x += reader.signed();
    y += reader.signed();
    replay.add(EVENTS[code - 1], ms, x, y);
  }
}
