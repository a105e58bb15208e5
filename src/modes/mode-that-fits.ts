import type { GameRecord } from '../core/record';
import { DEFAULT_MODE, MODE_IDS, MODES, type ModeId } from '.';

/** The mode of a record that does not name one: the first whose rules and gifts fit what happened. */
export function modeThatFits({ setup: { rules }, log }: GameRecord): ModeId {
  const hasGifts = log.some(({ action }) => action.kind === 'gift' || action.kind === 'pass');
  const fits = (id: ModeId) => {
    const mode = MODES[id];
    const hasRules = mode.rules.flags === rules.flags && mode.rules.sight === rules.sight;
    return hasRules && (mode.giftEveryMs !== null) === hasGifts;
  };
  return MODE_IDS.find(fits) ?? DEFAULT_MODE;
}
