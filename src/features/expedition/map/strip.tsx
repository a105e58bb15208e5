import type { Run } from '../../../packs/run';
import { preventMouseFocus } from '../../../ui/focus';
import { words } from '../../../ui/words';
import { PackIcon } from '../screens/icons';
import { coloursOf } from './colours';
import { journeyOf, type PackMap } from './journey';

const MOST_SHOWN = 7;

/** The islands round the present one, in a line. It opens the map. */
export function RouteStrip({ map, run, onClick }: { map: PackMap; run: Run; onClick: () => void }) {
  const { islands } = map;
  const { here } = journeyOf(map, run);
  if (!here) return null;
  const at = islands.indexOf(here.island);
  const first = Math.max(0, Math.min(at - (MOST_SHOWN >> 1), islands.length - MOST_SHOWN));
  return (
    <button
      type="button"
      class="route-strip"
      aria-label={words.value.expedition.map.open(at + 1, islands.length)}
      aria-keyshortcuts="R"
      onMouseDown={preventMouseFocus}
      onClick={onClick}
    >
      {islands.slice(first, first + MOST_SHOWN).map(({ terrain }, place) => (
        <>
          <svg viewBox="-14 -16 28 29" style={coloursOf(terrain)} aria-hidden="true">
            <path class="soil" d="M-13 0v5l13 7 13-7V0z" />
            <path class="ground" d="M-13 0 0 7l13-7L0-7z" />
            {first + place === at && <path class="pin" d="M0 1l-5-8a6 6 0 1 1 10 0z" />}
          </svg>
          <i class={first + place < at ? 'taken' : ''} />
        </>
      ))}
      <PackIcon name="map" />
    </button>
  );
}
