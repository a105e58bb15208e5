import { coloursOf } from './colours';
import { type Island, pointOn, SIZE } from './layout';

const DEPTH = 15;
/** What grows or lies beside the road, drawn from its foot. */
const FIR = 'M-1 0v-3h-6l4-6h-2l5-9 5 9h-2l4 6h-6v3z';
const TREE = 'M-1 0v-5a5 5 0 0 1-4-8 5 5 0 0 1 10 0 5 5 0 0 1-4 8v5z';
const GROWTH: Partial<Record<string, string>> = {
  winter: FIR,
  neon: FIR,
  desert: 'M-2 0v-5q-5 0-5-8h3q0 5 2 5v-8q2-3 4 0v6q2 0 2-4h3q0 7-5 7v7z',
  mars: 'M-8 0l2-6 4-2 2-4 5 3 3 9-7 2z',
};

/** An island's ground, with a tile for each place and trees on those beside the road. */
export function IslandPicture({ island }: { island: Island }) {
  const { rows, terrain, top, side } = island;
  const half = rows.length / 2;
  const at = (along: number, across: number) => pointOn(island, along, across).join();
  const wall = (from: string, to: string) => `M${from}v${DEPTH}L${to}z`;
  const below = (along: number, across: number) => {
    const [x, y] = pointOn(island, along, across);
    return `${x},${y + DEPTH}v-${DEPTH}`;
  };
  const tiles = rows.flatMap((row, step) =>
    [-1, 0, 1].map((across) => ({ along: step + 0.5 - half, across, step, isFree: row.length === 1 })),
  );
  const tile = ({ along, across }: (typeof tiles)[number]) =>
    `M${at(along - 0.5, across - 0.5)}L${at(along + 0.5, across - 0.5)} ${at(along + 0.5, across + 0.5)} ${at(along - 0.5, across + 0.5)}z`;
  const end = wall(at(half, 1.5), below(half, -1.5));
  return (
    <g style={coloursOf(terrain)}>
      <path
        class="hills"
        transform={`translate(${side > 0 ? 0 : SIZE.width} ${top})scale(${side} 1)`}
        d={`M0 92q45-26 100-4t110-8 110-4V${SIZE.band}H0z`}
      />
      <path class="hills" d={`M0 ${top + 128}q70-22 160-2t160-8V${top + SIZE.band}H0z`} />
      <path class="soil" d={wall(at(-half, 1.5), below(half, 1.5)) + end} />
      <path class="shade" d={end} />
      <path class="ground" d={tiles.map(tile).join('')} />
      <path class="checks" d={tiles.flatMap((each, count) => (count % 2 ? tile(each) : [])).join('')} />
      {tiles.map(
        ({ along, across, step, isFree }) =>
          isFree &&
          across !== 0 && (
            <path
              class="growth"
              d={GROWTH[terrain] ?? TREE}
              transform={`translate(${at(along + 0.1 * across, across * 1.1 + 0.15)})scale(${0.75 + ((step + across + 1) % 3) / 7})`}
            />
          ),
      )}
    </g>
  );
}
