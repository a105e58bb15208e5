import './album.css';
import type { ComponentType } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Shell } from '../../../shell/shell';
import type { GameLog } from '../../../shell/storage/log/game-log';
import { terrainName } from '../../../terrains';
import { formatTime } from '../../../ui/numbers';
import { Screen } from '../../../ui/screen';
import { language, words } from '../../../ui/words';
import { formatDay } from '../dates';
import { levelName } from '../history/categories';
import { startOfList, Windowed } from '../windowed';
import { type AlbumIsland, islandsOf } from './island';
import { IslandPictures } from './pictures';
import { Sketch } from './sketch';
import { visitIslands } from './visit';

/** The sketch stands in until the picture has come, and for good without WebGL. */
function Card({ island, pictures }: { island: AlbumIsland; pictures: IslandPictures }) {
  const { game, scene } = island;
  const [address, setAddress] = useState(pictures.find(island));
  useEffect(() => (address ? undefined : pictures.ask(island, setAddress)), [island]);
  const sketch = useMemo(() => !address && <Sketch view={island.view()} />, [island]);
  return (
    <>
      <span class="island" data-terrain={scene.terrain}>
        {sketch}
        {address && <img src={address} alt="" />}
      </span>
      <b>{formatTime(game.timeMs)}</b> <small>{formatDay(game.date)}</small>
      <small>
        {levelName(game)}
        <span class="visually-hidden">, {terrainName(scene.terrain, language.value)}</span>
      </small>
    </>
  );
}

function layout(width: number, rem: number) {
  const columns = Math.max(1, Math.floor(width / (width < 30 * rem ? 8.5 * rem : 13 * rem)));
  return { columns, rowHeight: Math.round((0.75 * width) / columns + 3 * rem) };
}

export function albumScreenOf(shell: Shell, log: GameLog): ComponentType {
  const islands = islandsOf(log.games.peek());
  const pictures = new IslandPictures(shell.picture.stage);
  const place = startOfList();

  return function AlbumScreen() {
    const text = words.value.album;
    useEffect(() => () => pictures.release(), []);
    return (
      <Screen
        title={
          <>
            {text.title} {islands.length > 0 && <small>{text.count(islands.length)}</small>}
          </>
        }
        kind={islands.length > 0 ? 'album' : ''}
      >
        {islands.length === 0 && <p class="empty">{text.empty}</p>}
        <Windowed
          items={islands}
          label={text.title}
          kind="islands"
          place={place}
          layout={layout}
          onOpen={() => visitIslands(shell, islands, log.recordIds.peek(), place)}
        >
          {(island) => <Card island={island} pictures={pictures} />}
        </Windowed>
      </Screen>
    );
  };
}
