import { expect, test } from 'vitest';
import { GRADES } from '../../src/core/grades';
import { areaOf, neighbours } from '../../src/core/grid';
import { randomMines } from '../../src/core/layout';
import { PRESETS } from '../../src/core/levels';
import { sample, seededRandom } from '../../src/core/random';
import { Tile } from '../../src/core/view';
import { generateGraded } from '../../src/solver/generate';
import { gradeOf } from '../../src/solver/grade';
import { hintFor } from '../../src/solver/hint';
import { dugAt } from '../support/positions';
import { bruteForceGrade } from './grade-oracle';

test.each([
  ['beginner', 300],
  ['amateur', 28],
  ['pro', 4],
  ['extreme', 2],
])(
  'brute force agrees with each grade of %s fields, %i times',
  (level, count) => {
    const field = PRESETS[level];
    const random = seededRandom(1);
    for (let made = 0; made < count * GRADES.length; made++) {
      const grade = GRADES[made % GRADES.length];
      const first = Math.floor(random() * areaOf(field));
      const mines = generateGraded(field, first, grade, random);
      expect(new Set(mines).size).toBe(field.mineCount);
      expect(neighbours(field, first).filter((cell) => mines.includes(cell))).toEqual([]);
      expect(bruteForceGrade({ ...field, mines }, first)).toBe(grade);
    }
  },
  60_000,
);

test('brute force agrees with the grade, or the lack of one, of random fields', () => {
  const field = { width: 6, height: 5, mineCount: 6 };
  const random = seededRandom(2);
  const grades = new Set();
  for (let made = 0; made < 120; made++) {
    const layout = { ...field, mines: randomMines(field, 8, random) };
    const grade = gradeOf(layout, 8);
    expect(grade).toBe(bruteForceGrade(layout, 8));
    grades.add(grade);
  }
  expect(grades).toEqual(new Set([...GRADES, null]));
}, 60_000);

test.each([false, true])(
  'hints clear a hard field with at most five numbers a step (flags: %s)',
  (flags) => {
    const field = { width: 9, height: 9, mineCount: 16 };
    const random = seededRandom(3);
    const patterns = new Set();
    for (let made = 0; made < 10; made++) {
      const mines = generateGraded(field, 40, 'hard', random);
      const { seen, dig, safeLeft } = dugAt(field, mines, 40);
      if (flags) seen.tiles[mines[0]] = Tile.flag;
      while (safeLeft().length > 0) {
        const hint = hintFor(seen);
        expect(hint.kind).toBe(mines.includes(hint.cell) ? 'mine' : 'safe');
        for (const { clues, pattern } of [hint, ...hint.premises]) {
          expect(clues.length).toBeLessThanOrEqual(5);
          patterns.add(pattern.id);
        }
        if (hint.kind === 'safe') dig(hint.cell);
        else seen.tiles[hint.cell] = Tile.flag;
        if (random() < 0.03) sample(safeLeft(), 1, random).forEach(dig);
      }
    }
    expect([...patterns]).toEqual(expect.arrayContaining(['corner', 'counting']));
  },
  60_000,
);
