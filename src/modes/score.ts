import type { Tally } from '../core/game';
import { type LevelId, REWARDS } from '../core/levels';
import { type FlagPlacement, isTrivial, type Summary } from '../core/summary';

export type ScoreItem =
  'dug' | 'cascaded' | 'lanterns' | 'gifts' | 'hints' | 'flags' | 'runFlags' | 'victory' | 'time';

export interface ScoreLine {
  item: ScoreItem;
  count: number;
  each: number;
}

const MIN_RUN = 5;
const TIME_BONUS_SECONDS = 300;

/** The lines that show during play. None of them depends on where the mines are. */
export function liveLines(tally: Tally, lanterns: number): ScoreLine[] {
  return [
    { item: 'dug', count: tally.dug, each: 10 },
    { item: 'cascaded', count: tally.cascaded, each: 5 },
    { item: 'lanterns', count: lanterns, each: 100 },
    { item: 'gifts', count: tally.gifts, each: -50 },
    { item: 'hints', count: tally.hints, each: -50 },
  ];
}

export function finalLines(summary: Summary, level: LevelId): ScoreLine[] {
  const lines = liveLines(summary.tally, summary.lanterns);
  if (summary.won) {
    const runs = rightRuns(summary.placements);
    const standingIn = (chosen: FlagPlacement[][]) => chosen.flat().filter(({ standing }) => standing).length;
    lines.push(
      { item: 'flags', count: standingIn(runs.filter((run) => run.length < MIN_RUN)), each: 50 },
      { item: 'runFlags', count: standingIn(runs.filter((run) => run.length >= MIN_RUN)), each: 75 },
      { item: 'victory', count: isTrivial(level, summary) ? 0 : REWARDS[level].multiplier, each: 1000 },
      { item: 'time', count: Math.max(0, TIME_BONUS_SECONDS - Math.floor(summary.timeMs / 1000)), each: 2 },
    );
  }
  return lines.filter(({ count }) => count > 0);
}

/** The stretches of right placements between the wrong ones. */
function rightRuns(placements: FlagPlacement[]): FlagPlacement[][] {
  const runs: FlagPlacement[][] = [[]];
  for (const placement of placements) {
    if (placement.right) runs.at(-1)?.push(placement);
    else runs.push([]);
  }
  return runs;
}

export function scoreOf(lines: ScoreLine[]): number {
  const sum = lines.reduce((total, { count, each }) => total + count * each, 0);
  return Math.max(0, sum);
}
