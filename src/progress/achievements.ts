import type { FinishedGame } from './finished-game';
import type { Profile } from './profile';

type Counter = { [Key in keyof Profile]-?: Profile[Key] extends number ? Key : never }[keyof Profile];

const countOf = (profile: Profile, counter: Counter): number =>
  profile[counter] - (counter === 'games' ? (profile.trivialGames ?? 0) : 0);

/** Earned when a count in the profile reaches a goal, or by one win of some kind. */
export type Achievement = { id: string; xp: number } & (
  | { counter: Counter; goal: number }
  | { win(finished: FinishedGame): boolean }
);

export const ACHIEVEMENTS = [
  { id: 'first-step', xp: 10, counter: 'cellsDug', goal: 1 },
  { id: 'cascader', xp: 50, counter: 'largestCascade', goal: 20 },
  { id: 'cascade-master', xp: 150, counter: 'largestCascade', goal: 50 },
  { id: 'flag-bearer', xp: 30, counter: 'flags', goal: 100 },
  { id: 'sniper', xp: 100, counter: 'bestFlagRun', goal: 50 },
  { id: 'rookie-sapper', xp: 20, win: ({ level }) => level === 'beginner' },
  { id: 'pro-sapper', xp: 50, win: ({ level }) => level === 'amateur' },
  { id: 'veteran-sapper', xp: 100, win: ({ level }) => level === 'pro' },
  { id: 'legendary-sapper', xp: 200, win: ({ level }) => level === 'extreme' },
  {
    id: 'lightning',
    xp: 250,
    win: ({ level, summary }) => level === 'pro' && summary.timeMs < 60_000 && summary.tally.hints === 0,
  },
  {
    id: 'flawless',
    xp: 80,
    win: ({ summary }) => summary.placements.length > 0 && summary.placements.every(({ right }) => right),
  },
  { id: 'eagle-eye', xp: 150, win: ({ mode }) => mode === 'precision' },
  { id: 'builder', xp: 120, counter: 'builderField', goal: 5 },
  { id: 'night-watch', xp: 100, win: ({ mode }) => mode === 'night' },
  {
    id: 'arcade-champion',
    xp: 100,
    win: ({ mode, summary }) => mode === 'arcade' && summary.tally.gifts === 0,
  },
  { id: 'serial-winner', xp: 80, counter: 'bestStreak', goal: 3 },
  { id: 'unstoppable', xp: 250, counter: 'bestStreak', goal: 10 },
  { id: 'seeker', xp: 60, counter: 'lanterns', goal: 10 },
  { id: 'regular', xp: 50, counter: 'games', goal: 25 },
  { id: 'veteran', xp: 150, counter: 'games', goal: 100 },
] as const satisfies readonly Achievement[];

export type AchievementId = (typeof ACHIEVEMENTS)[number]['id'];

export function progressOf(achievement: Achievement, profile: Profile): { done: number; goal: number } {
  const goal = 'goal' in achievement ? achievement.goal : 1;
  if (profile.achievements.includes(achievement.id)) return { done: goal, goal };
  return { done: 'counter' in achievement ? Math.min(goal, countOf(profile, achievement.counter)) : 0, goal };
}

/** The profile with every achievement that it has now earned, and their XP. */
export function awardAchievements(profile: Profile, finished: FinishedGame | null): Profile {
  const isEarned = (achievement: Achievement) =>
    'win' in achievement
      ? finished?.summary.won && achievement.win(finished)
      : countOf(profile, achievement.counter) >= achievement.goal;
  const earned = ACHIEVEMENTS.filter((one) => !profile.achievements.includes(one.id) && isEarned(one));
  return {
    ...profile,
    achievements: [...profile.achievements, ...earned.map(({ id }) => id)],
    xp: earned.reduce((sum, { xp }) => sum + xp, profile.xp),
  };
}
