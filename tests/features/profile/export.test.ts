import { expect, test } from 'vitest';
import { writeCsv } from '../../../src/features/profile/history/csv';
import { historyAsCsv } from '../../../src/features/profile/history/export';
import { loggedGame } from '../../support/logged-games';

test('a game is a line under a header, and a figure that was not kept is empty', () => {
  const old = { hints: undefined, bbbv: undefined, clearedBbbv: undefined, clicks: undefined, won: false };
  const games = [loggedGame(1, { timeMs: 30_000, score: 1500, grade: 'hard' }), loggedGame(2, old)];
  expect(historyAsCsv(games).split('\r\n').slice(1)).toEqual([
    '"g1",2020-01-01 01:00:00,"beginner",9,9,10,"classic",1,"hard",0,1,30000,1500,20,20,0.667,25,0.8,0,',
    '"g2",2020-01-01 02:00:00,"beginner",9,9,10,"classic",1,,0,0,20000,,,,,,,,',
    '',
  ]);
  expect(historyAsCsv([])).toMatch(/^\ufeff"id","date_utc",.*"fields_before"\r\n$/);
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['+7', `"'+7"`],
  ['-7', `"'-7"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  [' =1', `"' =1"`],
  ['1e5', `"'1e5"`],
  ['a;=1', `"a;'=1"`],
  ['a\n@b', `"a\n'@b"`],
  ['Поле, "моё"', '"Поле, ""моё"""'],
])('the text %j stays text', (text, written) => {
  expect(writeCsv([[text, -7]])).toBe(`\ufeff${written},-7\r\n`);
});
