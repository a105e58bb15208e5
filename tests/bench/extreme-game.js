// One game of Extreme that counts, with a place for each kind of move near the middle of the screen.
import { readFileSync } from 'node:fs';

const FIELD = { width: 30, height: 24, mineCount: 180 };
const CELLS = Array.from({ length: FIELD.width * FIELD.height }, (_, cell) => cell);
export const placeOf = (cell) => [cell % FIELD.width, Math.floor(cell / FIELD.width)];
const cellAt = (x, y) => y * FIELD.width + x;
const isNear = (a, b, reach = 1) =>
  placeOf(a).every((value, axis) => Math.abs(value - placeOf(b)[axis]) <= reach);
const around = (cell) => CELLS.filter((other) => other !== cell && isNear(cell, other));

const START = cellAt(25, 20);
const MIDDLE = cellAt(15, 12);
/** A dig here opens the clearing: a quarter of the field. */
export const CASCADE = cellAt(9, 6);
const isInClearing = (cell) => placeOf(cell)[0] + placeOf(cell)[1] < 19;

function layMines() {
  const mines = new Set();
  for (let chance = 7; mines.size < FIELD.mineCount; ) {
    chance = (chance * 48271) % 2147483647;
    const cell = chance % CELLS.length;
    if (!isInClearing(cell) && !isNear(cell, START)) mines.add(cell);
  }
  return [...mines].sort((a, b) => a - b);
}

const MINES = layMines();
const isMined = (cell) => MINES.includes(cell);
const isZero = (cell) => ![cell, ...around(cell)].some(isMined);
/** Safe cells near the middle that no cascade reaches. */
const lone = CELLS.filter((cell) => isNear(cell, MIDDLE, 3) && !isMined(cell) && !around(cell).some(isZero));
const nearMines = MINES.filter((cell) => isNear(cell, MIDDLE, 2));

/** Numbers, each with the one closed cell that its chord opens. */
const chords = [];
for (const cell of lone) {
  const target = lone.find((other) => other !== cell && isNear(cell, other));
  const isFree = target && chords.flat().every((used) => !isNear(used, cell) && !isNear(used, target));
  if (isFree && chords.length < 3) chords.push([cell, target]);
}
const [last, ...digs] = lone.filter((cell) => !chords.flat().includes(cell)).slice(0, 4);

/** What is left for the fingers, which flag and dig before they chord. */
export const BY_HAND = {
  flags: nearMines.slice(1, 4),
  digs,
  chords: chords.map(([cell]) => cell),
  last,
  mine: nearMines[0],
};

const moveOn = (cell) => [isMined(cell) ? 'flag' : 'dig', cell];
const left = [...BY_HAND.flags, ...digs, ...chords.map(([, target]) => target), last];
const touchesClearing = (cell) => !isMined(cell) && [cell, ...around(cell)].some(isInClearing);
/** All the rest, with the mine that loses: it is unflagged again for that. */
export const BY_SCRIPT = CELLS.filter((cell) => !left.includes(cell) && !touchesClearing(cell)).map(moveOn);
/** What the cascade may have left beside the clearing. */
export const AFTER_CASCADE = CELLS.filter((cell) => !left.includes(cell) && touchesClearing(cell)).map(
  moveOn,
);

const recordOf = (moves) => ({
  setup: { ...FIELD, rules: { flags: true, sight: null } },
  log: [[0, 'lay', MINES, []], [0, 'dig', START], ...moves.map((move, at) => [700 * at, ...move])],
});

/** The whole game, as a replay holds it. */
export const WON_RECORD = recordOf([...BY_SCRIPT, moveOn(CASCADE), ...AFTER_CASCADE, ...left.map(moveOn)]);

/** The game after its first dig, as it is saved, at the zoom of a first tap. */
export function savedGame() {
  const saved = JSON.parse(readFileSync('tests/samples/game-1.json', 'utf8'));
  const { match } = saved.data.current;
  const plan = { ...match.plan, mode: 'classic', field: FIELD, noGuess: false };
  saved.data.current = {
    match: { ...match, plan, results: [], noGuess: false, id: `bench-${Date.now()}`, hour: 'evening' },
    record: recordOf([]),
    timeMs: 200_000,
    paused: false,
    camera: { x: 15.5, y: 12.5, tileWidth: 52, fitted: false },
  };
  return JSON.stringify(saved);
}
