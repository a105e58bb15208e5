import type { Profile } from '../../progress/profile';
import { isUnlocked, progressTo } from '../../progress/unlocks';
import { TERRAINS, terrainName } from '../../terrains';
import { Button } from '../../ui/buttons';
import { Icon } from '../../ui/icons';
import { Meter } from '../../ui/meter';
import { type Previewer, TerrainPicture } from '../../ui/terrain-picture';
import { language, words } from '../../ui/words';

interface TerrainPickerProps {
  profile: Profile;
  terrain: string;
  preview: Previewer;
  onTerrain: (terrain: string) => void;
  onBuy: (terrain: string) => void;
}

export function TerrainPicker({ profile, terrain, preview, onTerrain, onBuy }: TerrainPickerProps) {
  const text = words.value.progress;
  return (
    <div class="terrains">
      {TERRAINS.map(({ id, unlock: terms }) => {
        const unlock = isUnlocked(id, profile) ? undefined : terms;
        const done = unlock ? progressTo(unlock, profile) : 0;
        const title = terrainName(id, language.value);
        const picture = <TerrainPicture terrain={id} preview={preview} />;
        return unlock ? (
          <div key={id} class="terrain locked">
            {picture}
            <Icon name="lock" />
            <b>
              {title}
              <span class="visually-hidden">: {text.locked}</span>
            </b>
            <small>{text.unlock[unlock.by](unlock.goal - done)}</small>
            {unlock.stop && <small>{text.orStop(unlock.stop)}</small>}
            <Meter label={title} done={done} goal={unlock.goal} />
            {profile.online && (
              <Button
                icon="coin"
                kind={profile.online.coins >= unlock.coins ? 'primary' : ''}
                onClick={() => onBuy(id)}
              >
                <span class="visually-hidden">{words.value.online.buy(title)} </span>
                {unlock.coins}
              </Button>
            )}
          </div>
        ) : (
          <button
            key={id}
            type="button"
            class="terrain"
            aria-pressed={id === terrain}
            onClick={() => onTerrain(id)}
          >
            {picture}
            {id === terrain && <Icon name="check" />}
            <b>{title}</b>
          </button>
        );
      })}
    </div>
  );
}
