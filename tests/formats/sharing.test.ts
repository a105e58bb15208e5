import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seedOf } from '../../src/features/solo/match';
import { readLink, writeLink } from '../../src/formats/link';
import { readReplay, writeReplay } from '../../src/formats/replay';
import { MODE_IDS } from '../../src/modes';
import { modeThatFits } from '../../src/modes/mode-that-fits';
import { board } from '../support/boards';
import { hosted } from '../support/hosted';

const LAYOUT = board('*.*.L', '..L..', '*.*..');
const NIGHT_LINK = writeLink(LAYOUT, 1, 'night');

async function recordIn(mode) {
  const table = hosted(LAYOUT, mode);
  await table.play('dig 1,0');
  table.host.waveOffGift();
  return table.host.record;
}

test.each(MODE_IDS)('a replay file keeps the mode %s', async (mode) => {
  const recording = { ...(await recordIn(mode)), mode };
  expect(readReplay(writeReplay(recording)).value).toEqual(recording);
});

test('a replay file with no mode, or an unknown one, opens in the mode that fits it', async () => {
  const released = readFileSync(new URL('../samples/replay-1.json', import.meta.url), 'utf8');
  expect(readReplay(released)).toMatchObject({ ok: true });
  for (const mode of ['classic', 'arcade', 'precision', 'night']) {
    const { value } = readReplay(writeReplay({ ...(await recordIn(mode)), mode: 'later' }));
    expect(value.mode ?? modeThatFits(value)).toBe(mode);
  }
});

test("a Night link carries the sharer's lanterns", () => {
  const link = readLink(writeLink(LAYOUT, 1, 'night', LAYOUT.lanterns), []);
  expect(link).toMatchObject({ plan: { lanterns: [4, 7] }, problems: [] });
});

test.each(['', '4', '4-4', '0-4', '4-15', '4-x', '4-7-8'])(
  'lanterns=%s gets a notice, and the field still opens',
  (text) => {
    const { plan, problems } = readLink(`${NIGHT_LINK}&lanterns=${text}`, []);
    expect(problems).toMatchObject([{ code: 'lanterns' }]);
    expect(plan).toEqual(readLink(NIGHT_LINK, []).plan);
  },
);

test('a link that names no lanterns draws the same ones each time', () => {
  const seed = () => seedOf({ plan: readLink(NIGHT_LINK, []).plan, results: [] });
  expect(seed()).toBe(seed());
});
