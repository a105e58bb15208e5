import type { CategoryRecords } from '../profile';
import type { Baseline } from './schema';

const MOST = { records: 300, dailies: 2000, unlisted: 50 };

const dateOf = ({ time, score }: CategoryRecords) => Math.max(time?.date ?? 0, score?.date ?? 0);
const isPreset = ({ level }: CategoryRecords) => Number(level !== 'custom');

/** A baseline of bounded size, for the server's copy. The oldest records on custom fields are the first to go. */
export function fitBaseline(baseline: Baseline): Baseline {
  const { records, dailiesTried, unlisted } = baseline;
  const ranked = [...records].sort((a, b) => isPreset(b) - isPreset(a) || dateOf(b) - dateOf(a));
  const kept = new Set(ranked.slice(0, MOST.records));
  return {
    ...baseline,
    records: records.filter((each) => kept.has(each)),
    dailiesTried: dailiesTried.slice(-MOST.dailies),
    unlisted: unlisted.slice(-MOST.unlisted),
  };
}
