import { useEffect, useRef } from 'preact/hooks';
import type { Run } from '../../../packs/run';
import { terrainName } from '../../../terrains';
import { Screen } from '../../../ui/screen';
import { language, words } from '../../../ui/words';
import { PackIcon } from '../screens/icons';
import { templateText } from '../screens/pack-text';
import { iconOf, titleOf } from '../screens/story';
import { coloursOf } from './colours';
import { IslandPicture } from './island';
import { journeyOf, type PackMap } from './journey';
import { type Island, pointOn, SIZE, type Spot } from './layout';

/** The whole route. A place that the run has not been to shows only whether it is a field or the end. */
export function MapScreen({ map, run }: { map: PackMap; run: Run }) {
  const text = words.value.expedition.map;
  const { here, visited, roads } = journeyOf(map, run);
  const current = useRef<HTMLLIElement>(null);
  useEffect(() => current.current?.scrollIntoView({ block: 'center' }), []);
  const nameOf = (id: string) => templateText(run.pack.nodes.get(id)?.title ?? null, run.scope);
  const namesIn = (rows: Island['rows']) =>
    rows.flat().flatMap(({ id }) => (visited.has(id) && nameOf(id)) || []);

  function caption(island: Island, at: number) {
    const names = namesIn(island.rows);
    const forks = island.rows.filter((row) => row.length > 1);
    const isHere = island === here?.island;
    const isReached = island.rows.flat().some(({ id }) => visited.has(id));
    return (
      <li
        class={island.side > 0 ? '' : 'mirrored'}
        style={coloursOf(island.terrain)}
        aria-current={isHere && 'location'}
        ref={isHere ? current : null}
      >
        <b>
          {at + 1}
          {isReached && ` · ${terrainName(island.terrain, language.value)}`}
        </b>
        <span class="visually-hidden">
          {isReached ? names.join('; ') : text.ahead}. {text.forks(forks.length)}. {isHere && text.here}
        </span>
        <small aria-hidden="true">
          {namesIn(forks)
            .slice(-2)
            .map((name) => (
              <span>{name}</span>
            ))}
        </small>
      </li>
    );
  }

  function marker(spot: Spot) {
    const { id } = spot.place;
    const node = run.pack.nodes.get(id);
    const isVisited = visited.has(id);
    const ahead = node?.kind === 'field' ? 'mine' : node?.kind === 'end' && 'flag';
    const icon = isVisited && node ? iconOf(node, run.pack) : ahead;
    return (
      <g
        class={`place ${isVisited ? 'visited' : ''} ${spot === here ? 'here' : ''}`}
        transform={`translate(${pointOn(spot.island, spot.along, spot.across).join()})`}
      >
        {isVisited && <title>{nameOf(id)}</title>}
        {spot === here && <circle class="halo" r="17" />}
        <circle r={icon ? 12.5 : 5.5} />
        {icon && (
          <svg x="-8.5" y="-8.5" width="17" height="17" aria-hidden="true">
            <PackIcon name={icon} />
          </svg>
        )}
      </g>
    );
  }

  const footer = (
    <p>
      {text.here}: <b class="accent">{titleOf(run)}</b>
    </p>
  );
  return (
    <Screen title={text.title} kind="route" footer={footer}>
      <div class="route-map">
        <ol>{map.islands.map(caption)}</ol>
        <svg viewBox={`0 0 ${SIZE.width} ${SIZE.band * map.islands.length}`} aria-hidden="true">
          {map.islands.map((island) => (
            <IslandPicture island={island} />
          ))}
          <path class="road verge" d={roads.all + roads.taken} />
          <path class="road" d={roads.all} />
          <path class="road taken" d={roads.taken} />
          {[...map.spots.values()].map(marker)}
        </svg>
      </div>
    </Screen>
  );
}
