import type { StoredReplay } from '../../../formats/replay-list';
import { baselineOf, migratedBaselineOf } from '../../../progress/log/from-profile';
import type { Progress } from '../../../progress/log/schema';
import type { Profile } from '../../../progress/profile';
import { withFigures } from './listed-games';

/** Whether a profile has counted games that never passed through its log: a release without one did. */
export const needsMigration = (
  profile: Profile,
  log: Pick<Progress, 'baseline'>,
  unlogged: readonly string[],
): boolean =>
  // Beside an empty log, its games are rather those of a log that was lost, and may yet come back.
  !profile.isLogged || (unlogged.length > 0 && log.baseline.highest.games !== undefined);

/**
 * What a profile and its replays add to their log, which lacks the `unlogged` of its recent games. The log's own games
 * are looked at only if it `needsMigration`.
 */
export function changeFromProfile(
  profile: Profile,
  replays: readonly StoredReplay[],
  log: Progress,
  unlogged: readonly string[],
  hasPlayed: boolean,
) {
  const kept = replays.filter(({ id }) => unlogged.includes(id));
  const games = profile.recent
    .filter(({ id }) => unlogged.includes(id))
    .map((game) =>
      withFigures(
        game,
        kept.find(({ id }) => id === game.id),
      ),
    );
  const baseline = needsMigration(profile, log, unlogged)
    ? migratedBaselineOf(profile, log)
    : baselineOf(profile, log.baseline, hasPlayed || games.length > 0);
  return { baseline, games, records: new Map<string, unknown>(kept.map(({ id, record }) => [id, record])) };
}
