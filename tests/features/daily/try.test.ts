import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PRESETS } from '../../../src/core/levels';
import { dailyPlan } from '../../../src/features/daily/plan';
import { isPractice } from '../../../src/features/solo/match';
import { freshPlan } from '../../../src/formats/plan';
import { newBrowser } from '../../shell/log/browser';

const DAY = '2031-03-04';
const PLAN = dailyPlan(DAY);

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

const matchOf = (tab) => tab.session.game.value.match.value;
const kindOf = (tab) => (matchOf(tab).plan.daily ? (isPractice(matchOf(tab)) ? 'practice' : 'try') : 'other');

async function tabInTry(browser = newBrowser()) {
  const tab = browser.open();
  await tab.session.start(PLAN, false);
  expect(kindOf(tab)).toBe('try');
  return tab;
}

test('a restart shows another field while the try can be taken back', async () => {
  const tab = await tabInTry();
  await tab.session.restart();
  expect(kindOf(tab)).toBe('other');
  tab.session.undo();
  expect(kindOf(tab)).toBe('try');
});

test('asking for the field returns to the try until that is given up for good', async () => {
  const tab = await tabInTry();
  const { id } = matchOf(tab);
  await tab.session.start(PLAN, true);
  await tab.session.restart();
  await tab.session.start(PLAN, true);
  expect([kindOf(tab), matchOf(tab).id, tab.session.abandoned.value]).toEqual(['try', id, null]);

  await tab.session.restart();
  vi.advanceTimersByTime(6000);
  await tab.session.start(PLAN, false);
  tab.session.undo();
  expect(kindOf(tab)).toBe('practice');
});

test('a second tab gets the try, also once it has parked it', async () => {
  const browser = newBrowser();
  const second = browser.open();
  const { id } = matchOf(await tabInTry(browser));
  await second.session.start(freshPlan('classic', PRESETS.beginner, false), false);
  await second.session.start(PLAN, true);
  expect([kindOf(second), matchOf(second).id]).toEqual(['try', id]);
});

test('a try becomes practice once another tab has given it up and practises', async () => {
  const browser = newBrowser();
  const first = await tabInTry(browser);
  first.session.hide();
  const second = browser.open();
  await second.session.restart();
  vi.advanceTimersByTime(6000);
  await second.session.start(PLAN, true);
  first.session.save();
  expect([kindOf(first), kindOf(second)]).toEqual(['practice', 'practice']);
});

test('practice on a past day spends no try', async () => {
  const tab = newBrowser().open();
  await tab.session.start(PLAN, true);
  expect([kindOf(tab), tab.profile().dailyTried]).toEqual(['practice', null]);
});
