import type { PictureId } from '../../../packs/pictures';
import { DRAWINGS } from './drawings';

const OUTLINE = '#10141d';

/** A fill is stroked to round its corners, but a stroke in `#rgba` would show twice where it overlaps. */
const isSheer = (colour: string) => colour.length === 5;

/** It is drawn twice: first wider and dark, so that it stands out on any ground. */
export function ItemPicture({ name }: { name: PictureId }) {
  const paths = (isOutline: boolean) =>
    DRAWINGS[name].map(([colour, path, width]) => (
      <path
        d={path}
        fill={width ? 'none' : colour}
        stroke={isOutline ? OUTLINE : colour}
        stroke-width={(width ?? (isSheer(colour) ? 0 : 1)) + (isOutline ? 2 : 0)}
      />
    ));
  return (
    <svg class="icon item-picture" viewBox="-1 -1 34 34" aria-hidden="true" data-picture={name}>
      {paths(true)}
      {paths(false)}
    </svg>
  );
}
