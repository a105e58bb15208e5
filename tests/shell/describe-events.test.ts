import { expect, test } from 'vitest';
import { words } from '../../src/locales/en';
import { describeEvents } from '../../src/ui/field/describe';
import { setLanguage } from '../../src/ui/words';

test('a win is announced as a cleared field only if the field is cleared', () => {
  setLanguage('en', words);
  const announced = (safeLeft) => describeEvents({ safeLeft }, [{ type: 'won', planted: [] }]);
  expect([announced(0), announced(480)]).toEqual(['Field cleared. You win!', '']);
});
