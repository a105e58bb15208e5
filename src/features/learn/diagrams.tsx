import { At, ClosedTile, Flag, OpenTile } from '../../ui/diagram';
import { keysFor } from '../../ui/key-names';
import { words } from '../../ui/words';

const FLAGGED = [1, 6];
const STEPS = [
  ['up', 0, -1],
  ['left', -1, 0],
  ['right', 1, 0],
  ['down', 0, 1],
] as const;

/** A number with its eight neighbours, as the isometric view shows them. */
export const Neighbours = () => (
  <svg class="diagram" viewBox="-112 -68 224 140" role="img" aria-label={words.value.help.diagram}>
    {Array.from({ length: 9 }, (_, cell) => (
      <At key={cell} x={(cell % 3) - 1} y={Math.floor(cell / 3) - 1}>
        {cell === 4 ? <OpenTile number={2} /> : <ClosedTile isDark={cell % 2 === 1} />}
        {FLAGGED.includes(cell) && <Flag />}
      </At>
    ))}
  </svg>
);

/** Which key leads to which of a diamond's four sides. */
export const Arrows = () => (
  <svg class="arrows" viewBox="-150 -62 300 128" role="img" aria-label={words.value.help.arrows}>
    {STEPS.map(([action, x, y]) => (
      <g key={action}>
        <At x={x} y={y}>
          <ClosedTile isDark />
        </At>
        <At x={2.1 * x} y={2.1 * y}>
          <text x={-10 * (x - y)} y="6" text-anchor={x > y ? 'start' : 'end'}>
            {keysFor(action).reverse().join(' ')}
          </text>
        </At>
      </g>
    ))}
    <OpenTile />
    {STEPS.map(([action, x, y]) => (
      <path
        key={action}
        class="arrow"
        d="M12 0H50M41-7l9 7-9 7"
        transform={`rotate(${(Math.atan2((x + y) * 21, (x - y) * 36) * 180) / Math.PI})`}
      />
    ))}
  </svg>
);
