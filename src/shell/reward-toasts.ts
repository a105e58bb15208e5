import type { SoundCue } from '../core/bus';
import { ACHIEVEMENTS } from '../progress/achievements';
import { type Profile, totalRankPoints } from '../progress/profile';
import { rankOf } from '../progress/ranks';
import { isUnlocked } from '../progress/unlocks';
import { playerLevel } from '../progress/xp';
import { TERRAIN_IDS, terrainName } from '../terrains';
import type { Toast } from '../ui/hud/messages';
import { language, words } from '../ui/words';

/** A toast for each achievement, level, rank and terrain that a change of the profile has brought. */
export function rewardToasts(before: Profile, after: Profile, play: (cue: SoundCue) => void): Toast[] {
  const toasts: Toast[] = [];
  const show = (cue: SoundCue, icon: Toast['icon'], text: Toast['text']) =>
    toasts.push({ icon, text, onShow: () => play(cue) });

  for (const { id, xp } of ACHIEVEMENTS) {
    if (before.achievements.includes(id) || !after.achievements.includes(id)) continue;
    show('achievement', 'medal', () => [words.value.achievements[id][0], words.value.progress.xp(xp)]);
  }
  const level = playerLevel(after.xp);
  if (level > playerLevel(before.xp)) {
    show('level-up', 'star', () => [words.value.progress.level(level), words.value.progress.levelUp]);
  }
  const rank = rankOf(totalRankPoints(after));
  if (rank.points > rankOf(totalRankPoints(before)).points) {
    show('level-up', 'rank', () => [words.value.progress.ranks[rank.id], words.value.progress.newRank]);
  }
  for (const id of TERRAIN_IDS) {
    if (isUnlocked(id, before) || !isUnlocked(id, after)) continue;
    show('unlock', 'terrain', () => [terrainName(id, language.value), words.value.progress.newTerrain]);
  }
  return toasts;
}
