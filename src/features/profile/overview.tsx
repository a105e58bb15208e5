import { PRESET_IDS, type PresetId } from '../../core/levels';
import { type Profile, totalRankPoints } from '../../progress/profile';
import { nextRank, rankOf } from '../../progress/ranks';
import { playerLevel, xpAtLevel } from '../../progress/xp';
import { Icon } from '../../ui/icons';
import { LevelMeter } from '../../ui/level-meter';
import { Meter } from '../../ui/meter';
import { formatNumber, formatTime } from '../../ui/numbers';
import { Stats } from '../../ui/stats';
import { words } from '../../ui/words';

/** The bar to the next level. */
function LevelAndRank({ profile }: { profile: Profile }) {
  const text = words.value.progress;
  const { xp, online } = profile;
  const rankPoints = totalRankPoints(profile);
  const level = playerLevel(xp);
  const rank = rankOf(rankPoints);
  const next = nextRank(rankPoints);
  return (
    <ul class="badges">
      <li class="earned">
        <span class="badge">
          <Icon name="star" />
        </span>
        <div>
          <b>{text.level(level)}</b>
          <small>{text.xpOf(xp - xpAtLevel(level), xpAtLevel(level + 1) - xpAtLevel(level))}</small>
          <LevelMeter xp={xp} />
        </div>
      </li>
      <li class="earned">
        <span class="badge">
          <Icon name="rank" />
        </span>
        <div>
          <b>{text.ranks[rank.id]}</b>
          <small>{next ? text.toRank(next.points - rankPoints, text.ranks[next.id]) : text.topRank}</small>
          {next && (
            <Meter
              label={text.ranks[next.id]}
              done={rankPoints - rank.points}
              goal={next.points - rank.points}
            />
          )}
        </div>
      </li>
      {online && (
        <li class="earned">
          <span class="badge">
            <Icon name="coin" />
          </span>
          <div>
            <b>{online.nickname}</b>
            <small>
              {words.value.online.coins}: {formatNumber(online.coins)}
            </small>
          </div>
        </li>
      )}
    </ul>
  );
}

export function Overview({ profile }: { profile: Profile }) {
  const text = words.value.progress;
  const { games, wins, records } = profile;

  function bestOn(id: PresetId): string {
    const bests = records.flatMap(({ level, time }) => (level === id && time ? [time.value] : []));
    return bests.length > 0 ? formatTime(Math.min(...bests)) : '—';
  }

  return (
    <>
      <LevelAndRank profile={profile} />
      <Stats
        items={[
          [text.games, formatNumber(games)],
          [text.wins, formatNumber(wins)],
          [text.winRate, games > 0 ? `${Math.round((100 * wins) / games)}%` : '—'],
          [text.streak, formatNumber(profile.streak)],
          [text.bestStreak, formatNumber(profile.bestStreak)],
          [text.cellsDug, formatNumber(profile.cellsDug)],
        ]}
      />
      <h3>{text.bestTimes}</h3>
      <Stats kind="bests" items={PRESET_IDS.map((id) => [words.value.levels[id], bestOn(id)])} />
    </>
  );
}
