import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { OnlineFields } from '../../../src/features/online/fields';
import { EARLY_MS } from '../../../src/protocol/rewards';
import { COOP, pass, started } from '../../server/support/fake-room';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Shows all that a player has heard since the game was set up. The events are what a screen reader speaks. */
function shownTo({ reports }) {
  const first = reports.findIndex(({ state }) => state?.matchId);
  const fields = new OnlineFields(reports[first].state);
  const events = [];
  const showView = (_, more) => events.push(...more.map(({ type }) => type));
  fields.present({ showScene() {}, showView, setPending() {} }, 'summer', true);
  for (const report of reports.slice(first)) {
    if (report.type === 'room') fields.follow(report.state);
    if (report.type === 'fields') fields.reset(report.views, report.flagColors);
    if (report.type === 'change') fields.change(report);
  }
  return { fields, events, phase: fields.own.value.phase };
}

test.each([true, false])(
  'one who resigned sees no win when the partner clears (stored first: %s)',
  async (isStored) => {
    const { ann, bob } = await started(COOP);
    await pass(EARLY_MS);
    ann.command('resign');
    if (isStored) await pass();
    bob.clear();
    await pass();
    const seen = [ann, bob].map(shownTo).map(({ events, phase }) => [events.includes('won'), phase]);
    expect(seen).toEqual([
      [false, 'lost'],
      [true, 'won'],
    ]);
  },
);

test('flags have their owners’ colours, the player’s own before the server has answered', async () => {
  const { ann, bob } = await started(COOP);
  ann.flag(6);
  ann.flag(15);
  bob.flag(15, 'none');
  const { fields } = shownTo(bob);
  for (const cell of [6, 24]) void fields.expect([[cell, { kind: 'mark', cell, mark: 'flag' }]]);
  expect(Object.fromEntries(fields.own.value.flagColors)).toEqual({ 6: 0, 24: 1 });
});
