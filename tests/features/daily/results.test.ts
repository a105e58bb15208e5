import { expect, test } from 'vitest';
import { addMonths, daysOf, numberOf, weekOf } from '../../../src/features/daily/days';
import { resultsOf, streaksOf } from '../../../src/features/daily/results';
import { shareText } from '../../../src/features/daily/share-text';
import { words } from '../../../src/locales/en';
import { mergeGames } from '../../../src/progress/log/merge';
import { setLanguage } from '../../../src/ui/words';

/** A letter for each day from 26 February 2028, a leap year: won, lost, or not played. */
const DAYS = [...daysOf('2028-02').slice(25), ...daysOf('2028-03')];
const gamesOf = (letters, device = 0) =>
  letters.split('').flatMap((letter, index) => {
    const daily = DAYS[index];
    const game = { id: `${device}:${daily}`, daily, date: Date.parse(daily) + device, won: letter === 'W' };
    return letter === '-' ? [] : [game];
  });

test.each([
  ['-', true, { current: 0, best: 0, wins: 0 }],
  ['WWWWWW', false, { current: 6, best: 6, wins: 6 }],
  ['WWW-', true, { current: 3, best: 3, wins: 3 }],
  ['WWW-', false, { current: 0, best: 3, wins: 3 }],
  ['WWW--', true, { current: 0, best: 3, wins: 3 }],
  ['WWWL', false, { current: 0, best: 3, wins: 3 }],
  ['WWLW-WWW-W', false, { current: 1, best: 3, wins: 7 }],
])('the streaks of %s, where the last day can still be won: %s', (letters, canWin, streaks) => {
  expect(streaksOf(resultsOf(gamesOf(letters), []), DAYS[letters.length - 1], canWin)).toEqual(streaks);
});

test("two devices' days make one streak, and of two tries at a day the first stands", () => {
  const streaks = (a, b) => streaksOf(resultsOf(mergeGames(a, b), []), DAYS[4], false);
  const [phone, laptop] = [gamesOf('LW-W-'), gamesOf('W-WLW', 1)];
  expect(streaks(phone, laptop)).toEqual({ current: 4, best: 4, wins: 4 });
  expect(streaks(laptop, phone)).toEqual(streaks(phone, laptop));
});

test('days have numbers, weeks and months', () => {
  expect(['2025-06-01', '2026-01-01', '2027-01-01'].map(numberOf)).toEqual([1, 1, 366]);
  expect(weekOf('2028-03-05')).toEqual(DAYS.slice(2, 9));
  expect([addMonths('2028-03', -1), addMonths('2028-01', 1), addMonths('2027-12', 1)]).toEqual([
    '2028-02',
    '2028-02',
    '2028-01',
  ]);
});

test('the shared line tells the result, and links to the game only where a friend can follow', () => {
  setLanguage('en', words);
  const won = { won: true, timeMs: 83_450, hints: 2 };
  expect(shareText('2026-01-03', won, 3, 'https://mines.example/')).toBe(
    'ISO MINES No. 3 🟩🟩🟩🟩🟩 1:23.45 · Hard · 3 days in a row · 2 hints https://mines.example/#daily',
  );
  const lost = { won: false, timeMs: 9000, bbbv: 50, clearedBbbv: 29, hints: 0 };
  expect(shareText('2026-01-05', lost, 0, 'file:///home/me/index.html')).toBe(
    'ISO MINES No. 5 🟩🟩💥⬜⬜ · Easy',
  );
});
