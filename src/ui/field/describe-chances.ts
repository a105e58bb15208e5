import { formatRisk } from '../numbers';
import { words } from '../words';

/** The key to the chances on the field. `rest` is that of the closed cells which show none. */
export function describeChances(rest: number | null): string {
  const { oddsKey, oddsRest } = words.value.hints;
  return rest === null ? oddsKey : `${oddsKey} ${oddsRest(formatRisk(rest))}`;
}
