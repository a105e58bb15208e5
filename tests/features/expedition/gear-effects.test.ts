import { signal } from '@preact/signals';
import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { allCells, columnOf, distanceSquared, rowOf } from '../../../src/core/grid';
import { Tile } from '../../../src/core/view';
import { ExpeditionField, freshField } from '../../../src/features/expedition/field';
import { lampSpotOf } from '../../../src/features/expedition/gear-effects/effects';
import { fieldGearOf } from '../../../src/packs/field-gear';
import { FIELD_KEYS } from '../../../src/packs/minefield';
import { checkPack } from '../../../src/packs/reader/pack';
import { Run } from '../../../src/packs/run';
import { FollowUps } from '../../../src/shell/follow-ups';
import { EXAMPLE } from '../../packs/example';
import { shipped } from '../../packs/support';

const MINES = [0, 2, 20, 22, 38, 42, 58, 60, 78, 80];
const SERVICES = {
  clock: { ms: 0, start() {} },
  followUps: new FollowUps((run) => run()),
  flagging: signal(false),
  isPictureLost: signal(false),
  generateMines: async () => ({ mines: MINES, noGuess: true }),
};

const fields = [];
afterEach(() => fields.splice(0).forEach((field) => field.close()));

function open(saved) {
  fields.push(new ExpeditionField(SERVICES, saved, 1, () => {}));
  return fields.at(-1);
}

const NO_RULES = Object.fromEntries(FIELD_KEYS.map((key) => [key, 0]));
const fieldWith = (rules) => open(freshField({ ...NO_RULES, width: 9, height: 9, mines: 10, ...rules }));
const dig = (field, cell) => field.send({ kind: 'dig', cell });

async function begun(rules) {
  const field = fieldWith(rules);
  await dig(field, 30);
  return field;
}

describe('effects', () => {
  test('a scan shows its spot, and its safe cells apart from its mines', async () => {
    const field = await begun({ scans: 1, scan_area: 3 });
    field.toggleAim();
    await dig(field, 0);
    expect(field.effects.value).toEqual([{ kind: 'scan', scan: { cell: 0, safe: [1, 9], mines: [0] } }]);
  });

  test('a drone makes one flight, from the first dig', async () => {
    const field = await begun({ sweeps: 2, sweep_area: 1 });
    await dig(field, 1);
    const scans = [0, 80].map((cell) => ({ cell, safe: [], mines: [cell] }));
    expect(field.effects.value).toEqual([{ kind: 'flight', start: 30, scans }]);
  });

  test('a flight in the dark shows nothing of what it finds', async () => {
    const field = await begun({ sweeps: 2, sweep_area: 3, sight: 1 });
    expect(field.view.value.minesLeft).toBe(8);
    expect(field.effects.value[0].scans).toEqual([0, 80].map((cell) => ({ cell, safe: [], mines: [] })));
  });

  test('armour is seen at the blast that it takes, and not at the next', async () => {
    const field = await begun({ armour: 1 });
    for (const cell of [20, 22]) await dig(field, cell);
    expect([field.view.value.phase, field.effects.value]).toEqual(['lost', [{ kind: 'armour', cell: 20 }]]);
  });

  test('each cache is seen once, when it is opened', async () => {
    const field = await begun({ caches: 71 });
    await dig(field, 30);
    expect(field.effects.value).toEqual([{ kind: 'cache', cell: 30 }]);
  });

  test('a survey is seen on a field that needs no guess, until the first dig', async () => {
    const [wild, fair] = [fieldWith({}), fieldWith({ fair: 1 })];
    for (const field of [wild, fair]) field.showSurvey();
    expect([wild.effects.value, fair.effects.value]).toEqual([[], [{ kind: 'survey' }]]);
    await dig(fair, 30);
    expect(fair.effects.value).toEqual([]);
  });

  test('a pause ends them, and neither going on nor a reload brings them back', async () => {
    const field = await begun({ sweeps: 2, sweep_area: 1, caches: 71 });
    expect(field.effects.value).toHaveLength(2);
    expect(open(field.snapshot(null)).effects.value).toEqual([]);
    field.togglePause();
    expect(field.effects.value).toEqual([]);
    field.togglePause();
    expect(field.effects.value).toEqual([]);
  });
});

test('a lamp stands behind its light, and never beside a digit, a mark or a cell that it lights', () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 6 }), fc.array(fc.nat(80)), async (sight, cells) => {
      const field = await begun({ sight, caches: 3, armour: 10 });
      for (const cell of cells) await dig(field, cell);
      const view = field.view.value;
      const { x, y } = lampSpotOf(view);
      const isBeside = (cell) => Math.hypot(columnOf(view, cell) - x, rowOf(view, cell) - y) < 2;
      const isLit = (cell) => distanceSquared(view, cell, view.light) <= view.rules.sight;
      const isRead = (cell) => isLit(cell) || ![Tile.hidden, Tile.closed].includes(view.tiles[cell]);
      expect(allCells(view).filter((cell) => isBeside(cell) && isRead(cell))).toEqual([]);
      expect(columnOf(view, view.light) - x).toBe(rowOf(view, view.light) - y);
      field.togglePause();
      expect(lampSpotOf(field.view.value)).toBeNull();
    }),
    { seed: 1, numRuns: 40 },
  ));

test('closed cells that a lantern lights do not drive a lamp from its light', () => {
  const tiles = new Uint8Array(81).fill(Tile.closed);
  const view = { width: 9, height: 9, phase: 'playing', light: 70, rules: { sight: 2 }, tiles };
  expect(lampSpotOf(view)).toEqual({ x: 4, y: 4 });
});

describe('the item behind a rule', () => {
  /** `things` are `[item, holder, slot]`, with ids from 1. */
  function gearAt(pack, node, ...things) {
    const worn = things.map(([item, holder, slot], place) => ({
      id: place + 1,
      item,
      socket: { holder, slot },
    }));
    const run = Run.resume(pack, { ...Run.begin(pack, 1).state, trail: [node], things: worn });
    return Object.entries(fieldGearOf(run)).flatMap(([role, item]) => (item ? `${role} ${item.id}` : []));
  }
  const expedition = shipped('expedition');

  test('is the worn one that adds to it', () => {
    const worn = [
      ['horseshoe', 0, 'belt'],
      ['timetable', 0, 'pocket'],
      ['kite', 0, 'sky'],
      ['clicker', 3, 'detector'],
      ['potato', 4, 'battery'],
      ['quilt', 0, 'body'],
    ];
    expect(gearAt(expedition, 'glade', ...worn)).toEqual(['drone kite', 'optics timetable']);
    // This field is charted, whatever is worn.
    expect(gearAt(expedition, 'caravan', ...worn)).toEqual(['drone kite']);
  });

  test('is the shovel for caches, though the lamp adds to them too', () => {
    const worn = [
      ['fireflies', 0, 'head'],
      ['shovel', 0, 'belt'],
    ];
    expect(gearAt(expedition, 'lake', ...worn)).toEqual(['lamp fireflies', 'digger shovel']);
  });

  test("is found in the manual's example", () => {
    const { value } = checkPack(EXAMPLE);
    expect(gearAt(value, 'beach', ['torch', 0, 'hand'], ['lemon', 1, 'power'])).toEqual(['lamp torch']);
  });
});
