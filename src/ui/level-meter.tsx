import { playerLevel, xpAtLevel } from '../progress/xp';
import { Meter } from './meter';
import { words } from './words';

export function LevelMeter({ xp }: { xp: number }) {
  const level = playerLevel(xp);
  const start = xpAtLevel(level);
  return (
    <Meter label={words.value.progress.level(level)} done={xp - start} goal={xpAtLevel(level + 1) - start} />
  );
}
