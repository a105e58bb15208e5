import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countGame } from '../../src/progress/count-game';
import { baselineOf, migratedBaselineOf } from '../../src/progress/log/from-profile';
import { mergeBaselines, mergeGames, mergeProgress } from '../../src/progress/log/merge';
import { EMPTY_BASELINE } from '../../src/progress/log/schema';
import { profileOf, summaryOf } from '../../src/progress/log/to-profile';
import { loggedGameOf } from '../../src/progress/logged-game';
import { career, logged, madeUpGame, releasedProfile } from './made-up-games';

const NOTHING = { baseline: EMPTY_BASELINE, games: [] };
const SEEDED = { seed: 17, numRuns: 60 };

const migrated = (profile) =>
  mergeProgress(NOTHING, { baseline: migratedBaselineOf(profile, NOTHING), games: profile.recent });

/** What a browser holds after it has played these games, the first `old` of them before it had a log. */
function device(games, old = 0) {
  const past = releasedProfile(games.slice(0, old));
  const profile = releasedProfile(games.slice(old), past);
  const played = { baseline: baselineOf(profile, EMPTY_BASELINE, true), games: logged(games.slice(old)) };
  return { profile, progress: mergeProgress(migrated(past), played) };
}

const anyPlay = fc.record({
  won: fc.boolean(),
  level: fc.constantFrom('beginner', 'pro', 'custom'),
  timeMs: fc.integer({ min: 1, max: 4 }).map((part) => part * 20_000),
  flags: fc.array(fc.constantFrom(true, true, true, false), { maxLength: 30 }),
  grade: fc.constantFrom(undefined, 'hard'),
});
/** Ids and dates collide often, as when one game is played to its end on two devices. */
const anyProgress = fc
  .tuple(
    fc.uniqueArray(fc.tuple(fc.nat(25), fc.nat(25), anyPlay), { selector: ([id]) => id }),
    fc.nat(6),
    fc.subarray(['1-1', '1-2']),
  )
  .map(([plays, old, patterns]) => {
    const { baseline, games } = device(
      plays.map(([id, date, play]) => madeUpGame(`game-${id}`, date, play)),
      old,
    ).progress;
    return { baseline, games: games.map((game, at) => (at % 2 ? { ...game, patterns } : game)) };
  });

describe('merging', () => {
  test('is commutative, associative and idempotent', () => {
    const holds = fc.property(anyProgress, anyProgress, anyProgress, (a, b, c) => {
      expect(mergeProgress(a, b)).toEqual(mergeProgress(b, a));
      expect(mergeProgress(mergeProgress(a, b), c)).toEqual(mergeProgress(a, mergeProgress(b, c)));
      expect(mergeProgress(a, a)).toEqual(a);
    });
    fc.assert(holds, SEEDED);
  });

  test('gives one profile in any order and any number of times, also with the summary taken in between', () => {
    function meet(copies) {
      return copies.reduce((own, other) => {
        const { baseline, games } = mergeProgress(own, other);
        return {
          baseline: mergeBaselines(baseline, baselineOf(profileOf({ baseline, games }), baseline, false)),
          games,
        };
      }, NOTHING);
    }
    const anyDevice = (name) =>
      fc.tuple(fc.array(fc.tuple(fc.nat(40), anyPlay), { maxLength: 15, size: 'max' }), fc.nat(6)).map(
        ([plays, old]) =>
          device(
            plays
              .sort(([a], [b]) => a - b)
              .map(([date, play], at) => madeUpGame(`${name}-${at}`, date, play)),
            old,
          ).progress,
      );
    const orders = fc.shuffledSubarray([0, 1, 2, 0, 1, 2], { minLength: 5 });
    const holds = fc.property(
      fc.tuple(anyDevice('a'), anyDevice('b'), anyDevice('c')),
      orders,
      (copies, order) => {
        expect(profileOf(meet(order.map((at) => copies[at])))).toEqual(profileOf(meet(copies)));
      },
    );
    fc.assert(holds, SEEDED);
  });

  test('takes away no count, award or record', () => {
    const holds = fc.property(anyProgress, anyProgress, (a, b) => {
      const [own, merged] = [profileOf(a), profileOf(mergeProgress(a, b))];
      for (const name of ['xp', 'rankPoints', 'games', 'wins', 'flags'])
        expect(merged[name]).toBeGreaterThanOrEqual(own[name]);
      expect(merged.achievements).toEqual(expect.arrayContaining(own.achievements));
      expect(merged.records.length).toBeGreaterThanOrEqual(own.records.length);
    });
    fc.assert(holds, SEEDED);
  });

  test('gives the award for games that two devices reach only together', () => {
    const [a, b] = [device(career('a', 1, 15)), device(career('b', 100, 15))];
    const merged = profileOf(mergeProgress(a.progress, b.progress));
    expect(merged).toMatchObject({ games: 30, wins: 20, flags: 30, rankPoints: 1000 });
    expect([a.profile, merged].map(({ achievements }) => achievements.includes('regular'))).toEqual([
      false,
      true,
    ]);
  });

  test('follows runs by date, and keeps the best that either device saw', () => {
    const wins = [1, 2, 4, 5].map((date) => madeUpGame(`win-${date}`, date, { flags: [true, true] }));
    const loss = madeUpGame('loss', 3, { won: false, flags: [false, true] });
    const merged = profileOf(mergeProgress(device(wins).progress, device([loss]).progress));
    expect(merged).toMatchObject({ streak: 2, bestStreak: 4, flagRun: 5, bestFlagRun: 8 });
  });

  test('keeps the better end of a game that two devices finished', () => {
    const [won, lost] = [true, false].map((isWon) => loggedGameOf(madeUpGame('one', 1, { won: isWon })));
    expect(mergeGames([{ ...lost, patterns: ['1-2'] }], [won])).toEqual([{ ...won, patterns: ['1-2'] }]);
  });
});

test('the profile that follows from a log is the one that was counted game by game', () => {
  const holds = fc.property(fc.array(anyPlay, { maxLength: 130, size: 'max' }), fc.nat(130), (plays, old) => {
    const { profile, progress } = device(
      plays.map((play, at) => madeUpGame(`game-${at}`, at + 1, play)),
      old,
    );
    expect(summaryOf(progress, profile)).toEqual(profile);
  });
  fc.assert(holds, { ...SEEDED, numRuns: 30 });
});

describe('profiles from before the log', () => {
  const shared = career('shared', 1, 250);
  const totals = ({ games, wins, xp, rankPoints }) => ({ games, wins, xp, rankPoints });
  const merged = (...careers) =>
    totals(profileOf(careers.map((games) => migrated(releasedProfile(games))).reduce(mergeProgress)));

  test.each([
    ['the same copy', shared, shared, []],
    ['an older copy', shared, shared.slice(0, 200), []],
    ['a copy older than all that is listed', shared, shared.slice(0, 30), []],
    [
      'copies that went their own ways',
      [...shared, ...career('a', 300, 40)],
      [...shared, ...career('b', 310, 70)],
      career('b', 310, 70),
    ],
    ['two players with few games', career('a', 1, 50), career('b', 5, 40), career('b', 5, 40)],
  ])('count each game once: %s', (_, own, other, added) => {
    expect(merged(own, other)).toEqual(totals(releasedProfile([...own, ...added])));
  });

  test('never give less than the larger, where the lists no longer show what they share', () => {
    const larger = [...shared, ...career('a', 300, 400)];
    expect(merged(larger, [...shared, ...career('b', 300, 150)]).games).toBeGreaterThanOrEqual(larger.length);
  });

  test('take later games on top, whatever their dates', () => {
    const early = device(career('new', 2, 10)).progress;
    expect(profileOf(mergeProgress(migrated(releasedProfile(shared)), early))).toMatchObject({
      games: 260,
      flags: 260,
    });
  });

  test('do not pass a graded record off as a plain one', () => {
    const { profile, progress } = device([madeUpGame('graded', 1, { grade: 'easy', timeMs: 5 })]);
    const stripped = { ...profile, records: profile.records.map((each) => ({ ...each, grade: undefined })) };
    const later = countGame(stripped, madeUpGame('other', 2, { level: 'pro' }));
    const { records } = mergeBaselines(progress.baseline, migratedBaselineOf(later, progress));
    expect(records.map(({ level, grade }) => [level, grade])).toEqual([
      ['pro', undefined],
      ['beginner', 'easy'],
    ]);
  });
});
