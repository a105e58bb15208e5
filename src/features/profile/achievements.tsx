import { ACHIEVEMENTS, type AchievementId, progressOf } from '../../progress/achievements';
import type { Profile } from '../../progress/profile';
import { Icon, type IconName } from '../../ui/icons';
import { Meter } from '../../ui/meter';
import { words } from '../../ui/words';

/** Any other is a medal. */
const ICONS: Partial<Record<AchievementId, IconName>> = {
  'first-step': 'iso',
  cascader: 'expand',
  'cascade-master': 'expand',
  'flag-bearer': 'flag',
  sniper: 'target',
  lightning: 'bolt',
  flawless: 'check',
  'eagle-eye': 'eye',
  builder: 'layers',
  'night-watch': 'moon',
  'arcade-champion': 'star',
  'serial-winner': 'rank',
  unstoppable: 'rank',
  seeker: 'hint',
  regular: 'calendar',
  veteran: 'calendar',
};

export function Achievements({ profile }: { profile: Profile }) {
  return (
    <ul class="badges">
      {ACHIEVEMENTS.map((achievement) => {
        const [name, how] = words.value.achievements[achievement.id];
        const { done, goal } = progressOf(achievement, profile);
        const isEarned = done === goal;
        return (
          <li key={achievement.id} class={isEarned ? 'earned' : undefined}>
            <span class="badge">
              <Icon name={ICONS[achievement.id] ?? 'medal'} />
            </span>
            <div>
              <p class="space-between">
                <b>{name}</b>
                <small>{isEarned ? words.value.progress.earned : `${done} / ${goal}`}</small>
              </p>
              <small>
                {how} · {words.value.progress.xp(achievement.xp)}
              </small>
              <Meter label={name} done={done} goal={goal} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
