import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { columnOf, distanceSquared, rowOf, type Size } from '../../../core/grid';
import type { FieldGear } from '../../../packs/field-gear';
import type { PictureId } from '../../../packs/pictures';
import { useShell } from '../../../shell/shell';
import type { ExpeditionField } from '../field';
import { ItemPicture } from '../pictures/item-picture';
import { type GearEffect, lampSpotOf, type Scan } from './effects';
import { Ground, onCell } from './ground';

/** A drone hovers where it takes off and at each stop, and flies between them. */
const HOVER_MS = 300;
const LEG_MS = HOVER_MS + 450;
const flightMs = (scans: Scan[]) => scans.length * LEG_MS + HOVER_MS;

const pointOf = (size: Size, cell: number) => ({ x: columnOf(size, cell), y: rowOf(size, cell) });

const Upright = ({ picture, children }: { picture: PictureId | undefined; children?: ComponentChildren }) => (
  <div class="upright">
    {children}
    {picture && (
      <span>
        <ItemPicture name={picture} />
      </span>
    )}
  </div>
);

/** A ring that spreads from the spot, and a frame on each settled cell as the ring passes it. */
function Echo({ size, scan, delayMs = 0 }: { size: Size; scan: Scan; delayMs?: number }) {
  const spot = pointOf(size, scan.cell);
  const distances = [...scan.safe, ...scan.mines].map((cell) => distanceSquared(size, cell, scan.cell));
  const reach = Math.sqrt(Math.max(1, ...distances)) + 0.8;
  const frames = (cells: number[]) =>
    cells
      .map(
        (cell) =>
          `M${columnOf(size, cell) - spot.x - 0.43} ${rowOf(size, cell) - spot.y - 0.43}h.86v.86h-.86z`,
      )
      .join('');
  return (
    <div class="echo" style={{ ...onCell(spot), '--reach': `${reach}em`, '--delay': `${delayMs}ms` }}>
      <svg viewBox={[-reach, -reach, 2 * reach, 2 * reach].join(' ')} aria-hidden="true">
        <path stroke="#10141d" stroke-width=".12" d={frames([...scan.safe, ...scan.mines])} />
        <path stroke="#3dffd0" d={frames(scan.safe)} />
        <path stroke="#ff6a55" d={frames(scan.mines)} />
      </svg>
      <i />
    </div>
  );
}

interface FlightProps {
  size: Size;
  start: number;
  scans: Scan[];
  picture: PictureId;
}

function Flight({ size, start, scans, picture }: FlightProps) {
  const { reducedMotion } = useShell().settings.graphics.value;
  const drone = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const duration = flightMs(scans);
    const keyframes = [start, ...scans.map(({ cell }) => cell)].flatMap((cell, stop) =>
      [0, HOVER_MS].map((ms) => ({
        ...onCell(pointOf(size, cell)),
        offset: (stop * LEG_MS + ms) / duration,
        easing: 'ease-in-out',
      })),
    );
    if (!reducedMotion) drone.current?.animate(keyframes, { duration, fill: 'forwards' });
  }, []);
  return (
    <>
      {scans.map((scan, leg) => (
        <Echo size={size} scan={scan} delayMs={(leg + 1) * LEG_MS} />
      ))}
      <div class="drone" ref={drone} style={onCell(pointOf(size, start))}>
        <Upright picture={picture} />
      </div>
    </>
  );
}

/** An item with no picture, or a rule with no item, borrows a picture. */
function Effect({ effect, size, gear }: { effect: GearEffect; size: Size; gear: FieldGear }) {
  const at = (cell: number) => onCell(pointOf(size, cell));
  switch (effect.kind) {
    case 'scan':
      return (
        <>
          <Echo size={size} scan={effect.scan} />
          <div style={at(effect.scan.cell)}>
            <Upright picture={gear.detector?.picture ?? 'detector'} />
          </div>
        </>
      );
    case 'flight':
      return <Flight size={size} {...effect} picture={gear.drone?.picture ?? 'drone'} />;
    case 'armour':
      return (
        <div style={at(effect.cell)}>
          <Upright picture={gear.armour?.picture ?? 'jacket'}>
            <i />
          </Upright>
        </div>
      );
    case 'cache':
      return (
        <div style={at(effect.cell)}>
          <Upright picture={gear.digger && (gear.digger.picture ?? 'shovel')}>
            {[-1, 0, 1].map((side) => (
              <i style={{ '--side': side }} />
            ))}
          </Upright>
        </div>
      );
    default:
      return (
        gear.optics && (
          <>
            <i style={{ width: `${size.width}em`, height: `${size.height}em` }} />
            <div style={onCell({ x: (size.width - 1) / 2, y: (size.height - 1) / 2 })}>
              <Upright picture={gear.optics.picture ?? 'theodolite'} />
            </div>
          </>
        )
      );
  }
}

/** Gear at work, over the field. It takes no input, and each effect goes when it has faded. */
export function GearEffects({ field, gear }: { field: ExpeditionField; gear: FieldGear }) {
  const view = field.view.value;
  const effects = field.effects.value;
  const lampSpot = gear.lamp && lampSpotOf(view);
  if (effects.length === 0 && !lampSpot) return null;
  return (
    <Ground>
      {lampSpot && (
        <div class="lamp" style={onCell(lampSpot)}>
          <i />
          <Upright picture={gear.lamp?.picture ?? 'headlight'} />
        </div>
      )}
      {effects.map((effect) => (
        <div
          key={effect}
          data-effect={effect.kind}
          style={{ '--wait': effect.kind === 'flight' ? `${flightMs(effect.scans)}ms` : undefined }}
          onAnimationEnd={({ target, currentTarget }) => target === currentTarget && field.endEffect(effect)}
        >
          <Effect effect={effect} size={view} gear={gear} />
        </div>
      ))}
    </Ground>
  );
}
