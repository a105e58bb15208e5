import { readFileSync } from 'node:fs';
import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { rowsOf } from '../../../src/core/view';
import { BotDuel, newDuel, savedDuel } from '../../../src/features/online/bot/duel';
import { COUNTDOWN_MS } from '../../../src/protocol/messages';
import { runJob } from '../../../src/shell/solver/jobs';
import { nextMoves } from '../../../src/solver/bot';
import { openTab } from '../../support/tab';

const KEY = 'iso-mines:bot-duel';
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function openPage(storage = new Map()) {
  const solver = { solve: async (name, input) => runJob({ name, input: { ...input, seed: 7 } }) };
  const page = { ...openTab(storage), solver, screens: { opened: signal([]) } };
  page.fields.clock.start();
  return page;
}

async function begun(page) {
  const duel = new BotDuel(page, await newDuel(page, { level: 'amateur', strength: 'steady' }));
  await pass(COUNTDOWN_MS);
  return duel;
}

const ownOf = (duel) => duel.fields.value.own.value;
const botRows = (duel) => rowsOf(duel.fields.value.rival.value);
const safeDig = (duel) => nextMoves(ownOf(duel)).find(({ kind }) => kind === 'dig');

test('no move is taken during the countdown, after which both fields open', async () => {
  const page = openPage();
  const duel = new BotDuel(page, await newDuel(page, { level: 'beginner', strength: 'expert' }));
  await pass(COUNTDOWN_MS - 1);
  await duel.play({ kind: 'dig', cell: 0 });
  expect([duel.room.value.stage, ownOf(duel).safeLeft]).toEqual(['countdown', 71]);
  await pass(1);
  expect([duel.room.value.stage, ownOf(duel).tiles[40], botRows(duel)[4][4]]).toEqual(['playing', 0, '0']);
});

test('clearing the field first wins, pays nothing, stops the bot, and is counted in the rematch', async () => {
  const storage = new Map();
  const duel = await begun(openPage(storage));
  while (duel.isLive) await duel.play(safeDig(duel));
  expect(duel.room.value.outcome).toMatchObject({ won: true, cause: 'cleared', coins: 0, points: 0 });
  const rows = botRows(duel);
  await pass(60_000);
  expect([botRows(duel), [...storage.keys()]]).toEqual([rows, []]);
  duel.send({ type: 'rematch' });
  await pass(0);
  expect(duel.room.value).toMatchObject({
    stage: 'countdown',
    players: [{ wins: 1 }, { wins: 0, bot: 'steady' }],
  });
});

test.each([
  ['mine', true, (duel) => duel.play({ ...nextMoves(ownOf(duel)).find(({ mark }) => mark), kind: 'dig' })],
  ['resigned', true, (duel) => duel.send({ type: 'resign' })],
  ['cleared', false, () => pass(300_000)],
])('the player loses by “%s”', async (cause, own, act) => {
  const duel = await begun(openPage());
  await act(duel);
  expect([duel.room.value.outcome, ownOf(duel).phase]).toMatchObject([{ won: false, cause, own }, 'lost']);
});

test('the bot’s cursor is on a cell before the bot acts on it', async () => {
  const duel = await begun(openPage());
  const first = botRows(duel);
  const seen = [];
  duel.rivalCursor.subscribe((cell) => cell !== null && seen.push(botRows(duel)));
  await pass(10_000);
  expect(seen.length).toBeGreaterThan(5);
  expect(seen[0]).toEqual(first);
});

test('a duel stands still while unseen, and after a reload goes on as it would have', async () => {
  const storage = new Map();
  const unbroken = await begun(openPage());
  await pass(30_000);
  unbroken.end();

  const page = openPage(storage);
  const before = await begun(page);
  await before.play(safeDig(before));
  await pass(12_345);
  page.isPageHidden.value = true;
  await pass(600_000);
  const reloaded = openPage(storage);
  const after = new BotDuel(reloaded, savedDuel(reloaded));
  expect([after.clockMs, ownOf(after), botRows(after)]).toEqual([12_345, ownOf(before), botRows(before)]);
  await pass(30_000 - 12_345);
  expect(botRows(after)).toEqual(botRows(unbroken));
});

test('a duel of version 1 opens, and a damaged one is no duel', () => {
  const text = readFileSync('tests/samples/bot-duel-1.json', 'utf8');
  const page = openPage(new Map([[KEY, text]]));
  const duel = new BotDuel(page, savedDuel(page));
  expect(duel.room.value).toMatchObject({ level: 'amateur', stage: 'playing', clockMs: 30_000 });
  for (const damaged of [
    text.slice(0, -9),
    text.replace('"steady"', '"wizard"'),
    text.replace('"lay"', '"dig"'),
  ])
    expect(savedDuel(openPage(new Map([[KEY, damaged]])))).toBeNull();
});
