import { useState } from 'preact/hooks';
import { PRESET_IDS, type PresetId } from '../../core/levels';
import { MODES } from '../../modes';
import { type Profile, totalRankPoints } from '../../progress/profile';
import { nextRank, rankOf } from '../../progress/ranks';
import { playerLevel, xpAtLevel } from '../../progress/xp';
import { Choice } from '../../ui/form';
import { Icon } from '../../ui/icons';
import { LevelMeter } from '../../ui/level-meter';
import { Meter } from '../../ui/meter';
import { formatNumber, formatTime } from '../../ui/numbers';
import { Stats } from '../../ui/stats';
import { words } from '../../ui/words';
import { TimeChart } from './chart';

const CHARTED_WINS = 20;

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
  const { games, wins, recent, records } = profile;
  // Builder's later fields are larger than their level's.
  const won = recent.filter((game) => game.won && !MODES[game.mode].grows);
  const latest = won.findLast(({ level }) => level !== 'custom')?.level;
  const [level, setLevel] = useState(PRESET_IDS.find((id) => id === latest) ?? 'beginner');
  const times = won.filter((game) => game.level === level).map(({ timeMs }) => timeMs);

  function bestOn(id: PresetId): string {
    const bests = records.flatMap(({ level, time }) => (level === id && time ? [time.value] : []));
    return bests.length > 0 ? formatTime(Math.min(...bests)) : '—';
  }
  const levels = PRESET_IDS.map((id) => [
    id,
    <>
      <b>{words.value.levels[id]}</b> <small>{bestOn(id)}</small>
    </>,
  ]);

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
      <Choice
        label={text.bestTimes}
        kind="levels"
        value={level}
        options={Object.fromEntries(levels)}
        onChange={setLevel}
      />
      <h3>{text.recentTimes}</h3>
      {times.length > 0 ? (
        <TimeChart times={times.slice(-CHARTED_WINS)} />
      ) : (
        <p class="note">{text.noWins}</p>
      )}
    </>
  );
}
