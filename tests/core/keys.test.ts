import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionOf, canBind, KEY_ACTIONS, keysOf, rebind } from '../../src/core/keys';

test('a taken first key is swapped, and a spare is only taken', () => {
  expect(keysOf(rebind({}, 'flag', 'KeyH'))).toMatchObject({ flag: ['KeyH'], hint: ['KeyF'] });
  const keys = keysOf(rebind({}, 'flag', 'Space'));
  expect(keys).toMatchObject({ flag: ['Space'], dig: ['Enter', 'NumpadEnter'] });
  expect(actionOf(keys, 'KeyF')).toBeUndefined();
});

test('only changes are stored, with those of a later release', () => {
  expect(rebind(rebind({ later: 'KeyL' }, 'flag', 'KeyH'), 'flag', 'KeyF')).toEqual({ later: 'KeyL' });
});

test('Escape, Tab and the browser’s keys cannot be bound, even by a stored value', () => {
  for (const code of ['Escape', 'Tab', 'F5', 'F11', 'ShiftLeft', 'MetaLeft', '']) {
    expect(canBind(code), code).toBe(false);
    expect(keysOf({ flag: code })).toEqual(keysOf({}));
  }
});

const action = fc.constantFrom(...KEY_ACTIONS);
const code = fc.constantFrom(...Object.values(keysOf({})).flat().filter(canBind), 'KeyJ', 'KeyK');
const SEEDED = { seed: 16, numRuns: 200 };

test('after any changes each action has a key, and the last change stands', () => {
  const holds = fc.property(
    fc.array(fc.tuple(action, code), { minLength: 1, maxLength: 30, size: 'max' }),
    (changes) => {
      const keys = keysOf(changes.reduce((chosen, change) => rebind(chosen, ...change), {}));
      expect(KEY_ACTIONS.filter((each) => !canBind(keys[each][0] ?? ''))).toEqual([]);
      expect(keys[changes.at(-1)[0]][0]).toBe(changes.at(-1)[1]);
    },
  );
  fc.assert(holds, SEEDED);
});

test('no stored value gives a key two actions, or takes Escape from the pause', () => {
  const holds = fc.property(fc.dictionary(action, code), (chosen) => {
    const all = Object.values(keysOf(chosen)).flat();
    expect(new Set(all).size).toBe(all.length);
    expect(actionOf(keysOf(chosen), 'Escape')).toBe('pause');
  });
  fc.assert(holds, SEEDED);
});
