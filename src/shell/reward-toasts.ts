import { signal } from '@preact/signals';
import type { Cue } from '../core/notices';
import { ACHIEVEMENTS } from '../progress/achievements';
import { type Profile, totalRankPoints } from '../progress/profile';
import { rankOf } from '../progress/ranks';
import { isUnlocked } from '../progress/unlocks';
import { playerLevel } from '../progress/xp';
import { TERRAIN_IDS, terrainName } from '../terrains';
import type { Toast } from '../ui/hud/messages';
import { language, words } from '../ui/words';
import { bus } from './bus';
import { toast } from './messages';

/** A terrain that has just opened, until the player has seen it on a result panel. */
export const newTerrain = signal<string | null>(null);

/** A toast for each achievement, level, rank and terrain that a change of the profile has brought. */
export function celebrate(before: Profile, after: Profile): void {
  const show = (cue: Cue, icon: Toast['icon'], text: Toast['text']) =>
    toast({ icon, text, onShow: () => bus.emit('cue', cue) });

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
    newTerrain.value = id;
    show('unlock', 'terrain', () => [terrainName(id, language.value), words.value.progress.newTerrain]);
  }
}
