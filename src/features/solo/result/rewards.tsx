import { playerLevel } from '../../../progress/xp';
import { Button } from '../../../ui/buttons';
import { LevelMeter } from '../../../ui/level-meter';
import { type Previewer, TerrainPicture } from '../../../ui/terrain-picture';
import { words } from '../../../ui/words';

export function Gains({ xp, rankPoints, totalXp }: { xp: number; rankPoints: number; totalXp: number }) {
  const text = words.value.progress;
  return (
    <div class="gains">
      <p class="space-between">
        <span>
          <b class="accent">{text.xp(xp)}</b>{' '}
          {rankPoints > 0 && <small>{words.value.result.rankPoints(rankPoints)}</small>}
        </span>
        <small>{text.level(playerLevel(totalXp))}</small>
      </p>
      <LevelMeter xp={totalXp} />
    </div>
  );
}

interface UnlockProps {
  terrain: string;
  name: string;
  preview: Previewer;
  onGo: () => void;
}

export function UnlockCard({ terrain, name, preview, onGo }: UnlockProps) {
  return (
    <div class="unlock">
      <TerrainPicture terrain={terrain} preview={preview} />
      <div>
        <p>
          <small>{words.value.progress.newTerrain}</small> <b>{name}</b>
        </p>
        <Button kind="primary" onClick={onGo}>
          {words.value.result.goThere}
        </Button>
      </div>
    </div>
  );
}
